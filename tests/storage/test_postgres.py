import asyncio
import sqlite3
import sys

import psycopg
import pytest

from allfives.core.entries import Entry
from allfives.core.errors import StorageError
from allfives.storage.database import open_database, warning_for_workers
from allfives.storage.errors import ConflictError
from scripts.ports import free_port
from scripts.postgres import PASSWORD

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

A, B = (Entry("note", 1, body) for body in "AB")


@pytest.fixture
def location(postgres):
    return postgres.new_database()


def refusal_of(url):
    with pytest.raises(StorageError) as refusal:
        open_database(url)
    message = str(refusal.value)
    assert "hunter" not in message
    assert "\n" not in message
    return message


def run_sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg"])
def test_each_spelling_of_the_url_works_and_commits_are_durable(postgres, location, scheme):
    run_sql(location, f"ALTER DATABASE {location.rpartition('/')[2]} SET synchronous_commit = off")
    engine = open_database(location.replace("postgresql", scheme))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


def test_each_failure_to_connect_is_one_line_with_no_password(postgres):
    here, nobody = f"127.0.0.1:{postgres.port}", f"127.0.0.1:{free_port()}"
    causes = {
        f"postgresql://ann:{PASSWORD}@{nobody}/games": f"postgresql://ann@{nobody}/games: connection refused",
        f"postgresql://ann@{nobody}/games?password={PASSWORD}": "connection refused",
        f"postgresql://ann:hunter3@{here}/postgres": "password authentication failed",
        f"postgresql://ann:{PASSWORD}@{here}/missing": 'database "missing" does not exist',
        f"postgresql://ann:{PASSWORD}@{here}/postgres?colour=red": "colour",
        f"postgresql://ann:{PASSWORD}@127.0.0.1:port/games": "Cannot read the database's URL",
        f"postgresql://ann:at@{PASSWORD}@{here}/games": "write @ as %40",
        f"postgresql:/ann:{PASSWORD}@{here}/games": "Cannot read the database's URL",
        f"host=127.0.0.1 password={PASSWORD}": "Cannot read the database's URL",
    }
    for url, cause in causes.items():
        assert cause in refusal_of(url)


def test_a_missing_extra_is_named(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install ".[postgres]"' in refusal_of(postgres.url("postgres"))


def test_only_tables_that_are_in_the_way_or_newer_are_refused(location):
    run_sql(location, "CREATE TABLE recipes (name text); CREATE TABLE events (day date)")
    assert "another program" in refusal_of(location)
    run_sql(location, "DROP TABLE events")
    open_database(location).dispose()
    run_sql(location, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in refusal_of(location)


async def test_the_log_fails_cleanly_while_the_server_is_away_and_goes_on_after(log, new_log, postgres):
    unaware = new_log()
    await log.append("x", 0, [A])
    postgres.stop()
    try:
        with pytest.raises(StorageError, match=r"cannot save.*connection refused"):
            await log.append("x", 1, [A])
        with pytest.raises(StorageError, match="cannot read"):
            await log.read("x")
    finally:
        postgres.start()
    await unaware.append("x", 1, [B])  # on a connection from before
    assert await log.read("x") == [A, B]


@pytest.mark.parametrize("fate", ["stored", "dropped", "overtaken"])
async def test_an_append_whose_answer_is_lost_is_stored_once_and_reported_truly(log, location, monkeypatch, fate):
    def lose_the_answer(connection):
        monkeypatch.undo()
        if fate == "stored":
            connection.commit()
        connection.dbapi_connection.close()
        if fate == "overtaken":  # by the very same entry, as a double tap through two workers would be
            run_sql(location, "INSERT INTO events VALUES ('x', 1, 'note', 1, 'A', 0, 0)")
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    monkeypatch.setattr(log.engine.dialect, "do_commit", lose_the_answer)
    outcomes = await asyncio.gather(log.append("x", 0, [A]), log.append("y", 0, [A, B]), return_exceptions=True)
    assert log.engine.dialect.do_commit is not lose_the_answer
    assert [outcome and type(outcome) for outcome in outcomes] == [ConflictError if fate == "overtaken" else None, None]
    assert (await log.read("x"), await log.read("y")) == ([A], [A, B])


def test_a_connection_keeps_nothing_that_a_pooler_would_break(location):
    engine = open_database(location)
    with engine.connect() as connection:
        connection.exec_driver_sql("LISTEN allfives")  # as on a session that a listener has used
        for _ in range(10):
            connection.exec_driver_sql("SELECT pg_notify('allfives', '')")
            connection.commit()
        assert connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar() == 0
        assert list(connection.connection.driver_connection._notifies_backlog) == []
    engine.dispose()


def test_workers_get_no_warning_about_sqlite(location, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    engine = open_database(location)
    engine.dispose()
    assert warning_for_workers(engine) is None


async def test_an_append_that_waits_through_a_restore_is_refused(log, location, monkeypatch):
    def restore(connection):
        monkeypatch.undo()
        connection.dbapi_connection.close()
        run_sql(location, "DELETE FROM events")
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    await log.append("x", 0, [A])
    monkeypatch.setattr(log.engine.dialect, "do_commit", restore)
    with pytest.raises(StorageError, match="lost part of this game"):
        await log.append("x", 1, [B])
    assert await log.read("x") == []
