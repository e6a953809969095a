"""The database's tables, as the latest migration leaves them."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text

# Every migration, oldest first. Listed here so that a current database opens without loading Alembic.
REVISIONS = ("0001", "0002", "0003")

metadata = MetaData()

# A stream holds the events of one table, scorecard or review. When two writers race, the key lets only one succeed.
events = Table(
    "events",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("stored_at", BigInteger, nullable=False),  # seconds since 1970
    Column("receipt", BigInteger),  # random, so that a writer can recognise its rows after a broken commit
    sqlite_with_rowid=False,
)

# Each server process holds a lease here, which it renews while it runs. Times are seconds since 1970.
workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("worker", Text, primary_key=True),
    Column("stamp", BigInteger, nullable=False),  # random, and changed whenever the body is written
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Secrets are kept only as SHA-256 digests. Times from here on are seconds since 1970.
profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("face", Text),
    Column("made_at", Double, nullable=False),
    Column("merged_into", Text, index=True),  # the row stays, as tables' events and devices still name its id
    Column("phrase_digest", Text, index=True),
    Column("phrase_made_at", Double),
    Column("phrase_device", Text),  # the id of the last to make or use it
    Column("generation", Integer, nullable=False),  # rises when a device is cut off
    Column("values_version", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("profile", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("profile", Text, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
)

profile_values = Table(
    "profile_values",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_profile_values_version", "profile", "version"),
)

profile_cards = Table(
    "profile_cards",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("card", Text, primary_key=True),
    Column("digest", Text, nullable=False),  # of the card's token
    Column("added_at", Double, nullable=False),
)

# How a table stands, written in the same transaction as its events. Only a table with a profile, a pace or a listing
# has a row.
table_states = Table(
    "table_states",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("summary", Text, nullable=False),  # JSON
    Column("changed_at", Double, nullable=False),
    Column("waiting_since", Double, nullable=False),  # when the present turn began
    Column("due_at", Double, index=True),  # when a server must look at it, even if nobody asks
    Column("listed_until", Double, index=True),
    Column("helped", Boolean, nullable=False),  # by a hint or an aid, which store no event
    Column("record", Text),  # once it is over
)

profile_games = Table(
    "profile_games",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("is_waiting", Boolean, nullable=False),  # whether other people wait for this player
    Column("notify_at", Double, index=True),  # when to send a push message, if one is due
    Index("ix_profile_games_newest", "profile", "joined_at", "table_id"),
    Index("ix_profile_games_unfinished", "profile", "is_over", "joined_at", "table_id"),
    Index("ix_profile_games_waiting", "profile", "is_waiting", "joined_at"),
)

# Games played with no server. Each also has a row in `profile_games`.
profile_records = Table(
    "profile_records",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("summary", Text, nullable=False),
    Column("record", Text, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("game", Text, nullable=False),
    Column("number", Integer, nullable=False),  # among the profile's rated games of that game, from 1
    Column("rated_at", Double, nullable=False),
    Column("mu", Double, nullable=False),  # after the game
    Column("sigma", Double, nullable=False),
    Column("change", Integer, nullable=False),  # as it is shown
    Column("inputs", Text, nullable=False),  # JSON: all that is needed to work it out again after a merge
    Index("ix_rating_changes_order", "profile", "game", "number"),
)

# The table that the lobby last made for some rules. Replacing it is a compare-and-set, so all who ask get the same one.
lobby_tables = Table(
    "lobby_tables",
    metadata,
    Column("pool", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, primary_key=True),  # its `id`
    Column("profile", Text, nullable=False, index=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("origin", Text, nullable=False),  # the site that it was made on
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
