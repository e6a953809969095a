"""The parts specific to PostgreSQL: connection settings, locks, and LISTEN/NOTIFY between workers."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, ExceptionContext, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from allfives.core.errors import StorageError

SCHEMES = ("postgresql", "postgres")
_CHANNEL = "allfives"
_MAX_STREAMS = 50  # a notification holds under 8,000 bytes
_MIGRATION_LOCK = int.from_bytes(b"allfives")
_PROFILES_LOCK = int.from_bytes(b"profiles")
# These detect an unreachable database in seconds. TCP's defaults take many minutes.
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "3", "tcp_user_timeout": "20000"}


def engine_for(url: URL) -> Engine:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise StorageError('PostgreSQL needs an extra. In your clone, run: pip install ".[postgres]"') from None
    # An unescaped @ or / makes part of the password parse as the host or database, which errors would show.
    if "@" in f"{url.host}{url.database}":
        raise StorageError("Cannot read the database's URL. In a password, write @ as %40 and / as %2F.")
    query = {**_TIMEOUTS, "application_name": "allfives", **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    engine = create_engine(url, hide_parameters=True, pool_size=5)  # one for each of the log's threads
    event.listen(engine, "connect", _configure)
    event.listen(engine, "handle_error", _reconnect_if_read_only)
    return engine


def name_of(url: URL) -> str:
    """Return the URL for use in messages, without its password or its query, which can also hold one."""
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()


def lock_for_migration(connection: Connection) -> None:
    """Wait until no other server is migrating, and keep them waiting until this transaction ends."""
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def lock_profiles(connection: Connection) -> None:
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_PROFILES_LOCK})")


def notify(connection: Connection, worker: str, streams: list[str]) -> None:
    """Tell the other workers, when this transaction commits, that these streams changed. On SQLite it does nothing."""
    if connection.dialect.name == "postgresql":
        for start in range(0, len(streams), _MAX_STREAMS):
            payload = json.dumps([worker, *streams[start : start + _MAX_STREAMS]])
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, payload))


class Listener:
    """Calls `on_change`, on its own thread, with the streams that other workers have changed. It can miss some."""

    def __init__(self, engine: Engine, worker: str, on_change: Callable[[list[str]], object]) -> None:
        self._engine = engine
        self._worker = worker
        self._on_change = on_change
        self._stopped = threading.Event()
        self.is_receiving = False
        """Whether a notification has arrived. Behind a pooler, LISTEN succeeds but none are delivered."""
        threading.Thread(target=self._run, name="allfives-listener", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        import psycopg

        while not self._stopped.is_set():
            with suppress(psycopg.Error, SQLAlchemyError):
                arguments, settings = self._engine.dialect.create_connect_args(self._engine.url)
                with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            self._receive(notice.payload)
            self.is_receiving = False
            self._stopped.wait(0.5)

    def _receive(self, payload: str) -> None:
        self.is_receiving = True
        # Anyone may notify on the channel, and the event loop may have just closed.
        with suppress(ValueError, TypeError, RuntimeError):
            worker, *streams = json.loads(payload)
            if worker != self._worker:
                self._on_change(list(map(str, streams)))


def _configure(connection: Any, _record: object) -> None:
    # A pooler such as PgBouncer gives each transaction any of its sessions. That one may lack a prepared statement,
    # and may be subscribed to notifications, which psycopg would queue for ever unless they have a handler.
    connection.prepare_threshold = None
    connection.add_notify_handler(lambda notice: None)
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    # Release the row locks of a worker that freezes in the middle of an append.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    # A session that began read-only stays so after the database has been made writable.
    if type(context.original_exception).__name__ == "ReadOnlySqlTransaction":
        context.is_disconnect = True
