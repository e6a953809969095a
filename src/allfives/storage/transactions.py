"""Runs a read or a write on a pooled connection, and turns the driver's errors into this package's."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from allfives.core.errors import StorageError
from allfives.storage import postgres
from allfives.storage.errors import ConflictError, GapError, UnsureError, cause_of

Result = TypeVar("Result")

_NULL_REFUSED = {"SQLITE_CONSTRAINT_NOTNULL", "23502"}
_GAP = "The server's database has lost part of this game, as when a backup is restored. Restart the server."


def read(engine: Engine, work: Callable[[Connection], Result]) -> Result:
    try:
        return _reconnecting(engine, work)
    except SQLAlchemyError as error:
        raise StorageError(f"The server cannot read its database: {cause_of(error)}.") from error


def write(engine: Engine, work: Callable[[Connection], Result]) -> Result:
    """Commit all of the work or none of it. UnsureError means that it is unknown which happened."""

    def commit(connection: Connection) -> Result:
        result = work(connection)
        try:
            connection.commit()
        except DBAPIError as error:
            if error.connection_invalidated:
                raise UnsureError(f"The database did not say whether it saved: {cause_of(error)}.") from error
            raise
        return result

    try:
        return _reconnecting(engine, commit)
    except IntegrityError as error:
        if {getattr(error.orig, "sqlite_errorname", None), getattr(error.orig, "sqlstate", None)} & _NULL_REFUSED:
            raise GapError(_GAP) from None  # see _INSERT in log.py
        raise ConflictError from None
    except SQLAlchemyError as error:
        raise StorageError(f"The server cannot save to its database: {cause_of(error)}.") from error


def lock(connection: Connection) -> None:
    """Until this transaction ends, no other that calls this goes on. So what it reads of profiles stays true."""
    if connection.dialect.name == "postgresql":
        postgres.lock_profiles(connection)
    elif not connection.connection.in_transaction:  # SQLite has one writer, and a write has taken that lock
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _reconnecting(engine: Engine, work: Callable[[Connection], Result]) -> Result:
    # A restart of the database breaks every pooled connection. The first failure resets the pool, so retry once.
    try:
        with engine.connect() as connection:
            return work(connection)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    with engine.connect() as connection:
        return work(connection)
