"""Writing one row, the same way on SQLite and PostgreSQL."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table


def put(connection: Connection, table: Table, key: Mapping[str, object], **values: object) -> None:
    """Update the row with this key, or insert it. The caller must hold a lock that keeps others from inserting it."""
    if not connection.execute(table.update().filter_by(**key).values(values)).rowcount:
        connection.execute(table.insert().values({**key, **values}))
