"""The tables as the latest migration leaves them."""

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text

# Every migration, oldest first. Listed here so that a current database opens without loading Alembic.
REVISIONS = ("0001",)

metadata = MetaData()

# A stream is the whole life of one thing, such as a table. The key is what settles double taps and races.
events = Table(
    "events",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("stored_at", BigInteger, nullable=False),  # seconds since 1970
    sqlite_with_rowid=False,
)
