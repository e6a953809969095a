"""Short runs of the load benchmark's crash tests."""

import sqlite3
from contextlib import closing

import pytest

from allfives.core.entries import Entry
from benchmarks.load import crashes, rating_crashes
from benchmarks.load.party import Sent

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_kill_9_under_load_loses_and_doubles_nothing(tmp_path):
    audit = await crashes.kills(tmp_path / "a.db", times=2, tables=5)
    assert (audit.lost, audit.doubled) == (0, 0)
    assert audit.answered >= 20


async def test_a_crash_of_postgresql_and_of_a_worker_loses_and_doubles_nothing(postgres):
    audit = await crashes.postgres_restarts(postgres, times=1, tables=5)
    assert (audit.lost, audit.doubled) == (0, 0)
    assert audit.answered >= 20


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_the_audit_finds_what_is_lost_doubled_or_wrongly_refused(log, location):
    played = [Entry("played", 1, f'{{"seat": 0, "play": "{tile}"}}') for tile in ("1-1", "2-2", "3-3")]
    await log.append("x", 0, [Entry("sat", 1, '{"seat": 0}'), *played])
    told = [(1, "1-1", 200), (2, "2-2", 200), (2, "2-2", 200), (3, "3-3", 503), (4, "4-4", 200)]
    audit = crashes.audit(location, [Sent("x", 0, {"seq": seq, "play": play}, status) for seq, play, status in told])
    assert (audit.lost, audit.doubled) == (1, 2)


async def test_kill_9_loses_and_doubles_no_rating_and_the_audit_would_find_one(tmp_path):
    path = tmp_path / "a.db"
    audit = await rating_crashes.kills(path, times=1, tables=10, workers=1)
    assert (audit.lost, audit.doubled) == (0, 0) and audit.ratings > 0
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE ratings SET games = games + 1, mu = mu + 10")
    spoiled = rating_crashes.audit(path)
    assert spoiled.lost > 0 and spoiled.doubled > 0
