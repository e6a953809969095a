"""Opening the database: where it is, whether it is ours and can be written, and bringing its schema up to date."""

import os
import sqlite3
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from allfives.storage.errors import StorageError, cause_of
from allfives.storage.schema import REVISIONS, events

MIGRATIONS = Path(__file__).with_name("migrations")
_SMALLEST_DATABASE = 512  # bytes


def open_database(location: str | Path | None = None) -> Engine:
    """Open or make the database at a path or URL, by default in the user's data folder."""
    path = _path_of(location)
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    try:
        _prepare_file(path)
        with engine.connect() as connection:
            # Nothing is written, not even the journal mode, before the file is known to be ours.
            revision = _revision_of(connection)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # Servers that start together take turns here, and a migration that fails is undone whole.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            if revision != REVISIONS[-1]:
                _migrate(connection)
            connection.commit()
    except (DBAPIError, OSError, StorageError) as error:
        engine.dispose()
        raise StorageError(f"Cannot use the database {path}: {cause_of(error)}.") from error
    return engine


def _path_of(location: str | Path | None) -> Path:
    if location is None:
        return platformdirs.user_data_path("allfives", appauthor=False) / "allfives.db"
    if isinstance(location, str) and "://" in location:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise StorageError("Cannot read the database's URL. Give a path, or sqlite:///PATH.") from None
        if url.get_backend_name() != "sqlite":
            raise StorageError(f"Cannot use a {url.get_backend_name()} database. Give a path, or sqlite:///PATH.")
        location = url.database or ""
    if location in ("", ":memory:"):
        raise StorageError("The database must be a file, so that games outlast the server.")
    return Path(os.path.expanduser(location)).absolute()


def _prepare_file(path: Path) -> None:
    if path.is_dir():
        raise StorageError("it is a folder")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it will hold the hidden tiles
    # SQLite would take a file of one byte for an empty one, and write over it.
    if 0 < path.stat().st_size < _SMALLEST_DATABASE:
        raise StorageError("the file is not a database")
    # Asked first, since SQLite would leave read-only journal files beside it that outlast the cure.
    if _is_read_only(path):
        raise StorageError("it is read-only")
    if _is_read_only(path.resolve().parent):
        raise StorageError("its folder is read-only")


def _is_read_only(path: Path) -> bool:
    # The superuser could write anyway, but whoever took the permission away meant it.
    return not os.access(path, os.W_OK) or not path.stat().st_mode & 0o222


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")


def _revision_of(connection: Connection) -> str | None:
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return None
    revision = None
    if "alembic_version" in tables:
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None or events.name not in tables:
        raise StorageError("it belongs to another program")
    if revision not in REVISIONS:
        raise StorageError(
            f"it is from a newer release (schema {revision}; this release knows up to {REVISIONS[-1]}). "
            "Upgrade allfives"
        )
    return str(revision)


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
