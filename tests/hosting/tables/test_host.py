import asyncio
import json
import threading
import weakref

import pytest

from allfives.core.entries import Entry
from allfives.core.errors import LimitError, NotNowError, StorageError
from allfives.core.game import StoodIn
from allfives.core.shuffle import Dealer
from allfives.games.fives.game_type import GAME as FIVES
from allfives.games.fives.table.state import State
from allfives.hosting.tables import cpu_pool, live
from allfives.hosting.tables.host import Host
from allfives.storage.database import open_database
from allfives.storage.log import EventLog
from allfives.tables import actions, changes, commands, waiting_room
from allfives.tables import events as stored
from allfives.tables.events import Moved
from tests.hosting.clocks import FixedTimers
from tests.loops import polls
from tests.tables.tables import TABLE_ID, make, opening

pytestmark = pytest.mark.anyio

HANDS = ("5-5 5-0 2-1", "5-4 4-3 3-1", "5-2 6-2 6-1")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def log(tmp_path):
    log = EventLog(open_database(tmp_path / "a.db"))
    yield log
    await log.close()


@pytest.fixture
async def new_host(log):
    hosts = []
    yield (
        lambda call_seconds=5, **settings: (
            hosts.append(Host(log, Dealer(), FixedTimers(call_seconds), **settings)) or hosts[-1]
        )
    )
    for host in hosts:
        await host.close()


def encode(event):
    return stored.encode(FIVES, event)


async def store(log, rules, *seats):
    await log.append(TABLE_ID, 0, list(map(encode, opening(f"{rules} hand_size=3", seats, *HANDS[: len(seats)]))))


async def until(table, condition):
    with table.watch() as changed:
        async with asyncio.timeout(20):
            while not condition(table.table):
                await changed.wait()
                changed.clear()


def playing(seat, seq, text):
    return lambda table: actions.act(table, seat, {"seq": seq, "play": text})


async def test_two_processes_on_one_database_agree(log, new_host):
    await store(log, "all-fives", "open", "open")
    one, other = await new_host().find(TABLE_ID), await new_host().find(TABLE_ID)
    await one.run(playing(0, 4, "5-5"))
    with pytest.raises(NotNowError, match="moved on"):
        await other.run(playing(0, 4, "5-5"))
    await other.run(playing(1, 5, "5-4"))
    await one.run(playing(0, 6, "5-0"))
    assert one.table == (await new_host().find(TABLE_ID)).table
    assert len(one.table.state.game.hand.layout.placed) == 3


async def test_a_cpus_turn_is_played_once_by_two_processes(log, new_host):
    await store(log, "all-fives", "cpu:medium", "open")
    for table in await asyncio.gather(new_host().find(TABLE_ID), new_host().find(TABLE_ID)):
        await until(table, lambda table: table.state.game.turn == 1)
    assert [entry.kind for entry in await log.read(TABLE_ID)].count("played") == 1


async def test_a_calling_window_closes_by_itself_also_after_a_restart(log, new_host):
    await store(log, "muggins", "open", "open", "open")
    first = new_host(call_seconds=500)
    table = await first.find(TABLE_ID)
    await table.run(playing(0, 5, "5-5"))
    assert table.table.phase == "calling"
    assert 0 < table.seconds_left <= 500
    await first.close()
    table = await new_host(call_seconds=0.01).find(TABLE_ID)
    await until(table, lambda table: table.phase == "playing")
    assert table.seconds_left is None


async def test_a_thinking_cpu_holds_up_no_other_table(log, new_host, monkeypatch):
    go_on, take_turn = threading.Event(), State.cpu_turn
    monkeypatch.setattr(State, "cpu_turn", lambda s, t: (t.id != TABLE_ID or go_on.wait(60)) and take_turn(s, t))
    await store(log, "all-fives", "cpu:expert", "open")
    host = new_host()
    thinking = await host.find(TABLE_ID)
    other = await host.make([make("all-fives", ["open", "cpu:medium"])])
    await other.run(lambda table: waiting_room.sit(table, "Ann", None, "token"))
    if other.table.state.game.turn == 0:
        await other.run(playing(0, other.table.seq, str(other.table.state.game.view(0).legal[0])))
    await until(other, lambda table: not table.cpu_on_turn)
    assert thinking.table.cpu_on_turn
    go_on.set()
    await until(thinking, lambda table: table.state.game.turn == 1)


async def test_a_cpu_plays_on_once_the_disk_has_room(log, new_host, monkeypatch):
    await store(log, "all-fives", "cpu:medium", "open")
    append, failures = log.append, [StorageError("Full.")] * 3
    host, told = new_host(), []

    async def failing_at_first(*arguments):
        told.append(json.loads((await host.find(TABLE_ID)).view(None))["cpu_problem"])
        if failures:
            raise failures.pop()
        await append(*arguments)

    monkeypatch.setattr(log, "append", failing_at_first)
    monkeypatch.setattr(live, "RETRY_SECONDS", 0)
    table = await host.find(TABLE_ID)
    await until(table, lambda table: table.state.game.turn == 1)
    assert told[:4] == [None, *["Full. The CPU will play as soon as it can."] * 3]
    assert json.loads(table.view(None))["cpu_problem"] is None


async def test_a_cpu_that_failed_tries_again_when_the_table_is_next_asked_for(log, new_host, monkeypatch, caplog):
    await store(log, "all-fives", "cpu:medium", "open")
    host = new_host()
    with monkeypatch.context() as patch:
        patch.setattr(State, "cpu_turn", lambda *_: 1 / 0)
        table = await host.find(TABLE_ID)
        for _ in polls():
            if not table.is_busy:
                break
            await asyncio.sleep(0.001)
    assert "ZeroDivisionError" in caplog.text
    assert "log says why" in json.loads(table.view(None))["cpu_problem"]
    assert await host.find(TABLE_ID) is table
    await until(table, lambda table: table.state.game.turn == 1)


async def test_a_cpu_that_failed_tries_again_by_itself_while_someone_watches(log, new_host, monkeypatch):
    take_turn, failures = State.cpu_turn, [lambda *_: 1 / 0]
    monkeypatch.setattr(State, "cpu_turn", lambda *given: (failures.pop() if failures else take_turn)(*given))
    monkeypatch.setattr(live, "CPU_RETRY_SECONDS", 0)
    await store(log, "all-fives", "open", "cpu:medium")
    table = await new_host().find(TABLE_ID)
    with table.watch():
        await table.run(playing(0, 3, "5-5"))
        await until(table, lambda table: table.seq > 4)
    assert not failures


async def test_a_long_log_is_replayed_once_for_all_who_ask_and_lets_others_run(log, new_host, monkeypatch):
    events = [*opening("all-fives", ["open", "open"])[:2], *[Moved(0, 1), Moved(1, 0)] * 100]
    await log.append(TABLE_ID, 0, list(map(encode, events)))
    decode, decoded, seen, host = live.decode, [], set(), new_host()
    monkeypatch.setattr(live, "decode", lambda game, entry: decoded.append(entry) or decode(game, entry))
    impatient, *others = (asyncio.create_task(host.find(TABLE_ID)) for _ in range(3))
    for _ in polls():
        if all(task.done() for task in others):
            break
        await asyncio.sleep(0)
        impatient.cancel()
        seen.add(len(decoded))
    assert others[0].result() is others[1].result()
    assert others[0].result().table.seq == len(events) == len(decoded) + 1
    assert len(seen) > 5


async def test_changes_that_could_go_on_for_ever_are_bounded_and_the_game_is_not(log, new_host, monkeypatch):
    monkeypatch.setattr(changes, "MAX_EVENTS", 3)
    host = new_host()
    room = await host.make(opening("all-fives", ["open", "open"])[:2])
    await room.run(lambda table: waiting_room.move(table, 0, 1))
    with pytest.raises(NotNowError, match="After 3 changes"):
        await room.run(lambda table: waiting_room.move(table, 1, 0))
    with pytest.raises(NotNowError, match="After 3 changes"):
        await room.run(lambda table: waiting_room.set_seat(table, "host", 1, "open", room.presence))
    await room.run(lambda table: waiting_room.sit(table, "Bob", None, "token"))
    assert room.table.phase == "playing"

    await store(log, "all-fives", "open", "cpu:medium")
    game = await host.find(TABLE_ID)
    await game.run(playing(0, 3, "5-5"))
    with pytest.raises(NotNowError, match="After 3 changes"):
        await game.run(lambda table: actions.act(table, 0, {"seq": table.seq, "take_back": True}))


async def test_a_cpus_turn_is_taken_over_from_a_worker_that_died(log, new_host, monkeypatch):
    monkeypatch.setattr(live, "TAKE_OVER_SECONDS", 0.01)
    await store(log, "all-fives", "open", "cpu:medium")
    host = new_host()
    table = await host.find(TABLE_ID)
    await log.append(TABLE_ID, 3, list(map(encode, playing(0, 3, "5-5")(table.table))))  # its last act
    await until(table, lambda table: table.seq > 4)
    assert [entry.kind for entry in await log.read(TABLE_ID, 3)] == ["played", "played"]


async def test_a_command_that_seems_to_have_nothing_to_do_catches_up_first(log, new_host):
    await store(log, "all-fives", "open", "open")
    behind = await new_host().find(TABLE_ID)
    await log.append(TABLE_ID, 4, [encode(StoodIn(1, "medium"))])
    await behind.run(lambda table: commands.come_back(table, 1))
    assert [entry.kind for entry in await log.read(TABLE_ID, 4)] == ["stood-in", "came-back"]


async def test_a_full_queue_refuses_more_work_for_its_level_only_and_loses_nothing(log, new_host, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(State, "cpu_turn", lambda _, table: go_on.wait(60) and playing(1, 4, "5-4")(table))
    monkeypatch.setattr(cpu_pool, "MAX_SEARCHES", 2)
    monkeypatch.setattr(cpu_pool.os, "cpu_count", lambda: 2)
    host, events = new_host(), opening("all-fives hand_size=3", ["open", "cpu:expert"], *HANDS[:2])
    *first, last = [await host.make(events) for _ in range(3)]
    for table in first:
        await table.run(playing(0, 3, "5-5"))
    await asyncio.sleep(0)
    with pytest.raises(LimitError, match="waiting for the expert CPU"):
        await last.run(playing(0, 3, "5-5"))
    with pytest.raises(LimitError):
        await host.make(events)
    await host.make([make("all-fives", ["open", "cpu:easy"])])
    go_on.set()
    for table in first:
        await until(table, lambda table: table.seq == 5)
    await last.run(playing(0, 3, "5-5"))


async def test_making_a_table_again_finds_the_first(new_host):
    one, other = (make("all-fives", ["open", "open"]) for _ in range(2))
    made = await asyncio.gather(new_host().make([one], table_id=TABLE_ID), new_host().make([other], table_id=TABLE_ID))
    assert made[0].table == made[1].table


async def test_idle_tables_leave_memory_but_watched_ones_stay(new_host):
    host, made = new_host(idle_seconds=0.01), make("all-fives", ["open", "open"])
    watched = await host.make([made])
    with watched.watch():
        idle = weakref.ref(await host.make([made]))
        table = idle().table
        async with asyncio.timeout(20):
            while idle():
                await asyncio.sleep(0.01)
        assert await host.find(watched.table.id) is watched
    assert (await host.find(table.id)).table == table


@pytest.mark.parametrize(
    ("entry", "error", "message"),
    [
        (Entry("played", 2, "{}"), NotNowError, "newer release.*'played', version 2"),
        (Entry("teleported", 1, "{}"), NotNowError, "newer release.*'teleported'"),
        (Entry("played", 1, '{"seat":'), StorageError, "damaged"),
        (Entry("played", 1, '{"seat":0,"play":"6-6","claimed":true}'), StorageError, "damaged"),
        (Entry("played", 1, '{"seat":0,"play":null,"claimed":true}'), StorageError, "damaged"),
        (Entry("called", 1, '{"seat":1}'), StorageError, "damaged"),
    ],
)
async def test_a_table_that_cannot_be_read_is_refused_and_left_alone(log, new_host, entry, error, message):
    await store(log, "all-fives", "open", "open")
    in_memory = await new_host().find(TABLE_ID)
    await log.append(TABLE_ID, 4, [entry])
    with pytest.raises(error, match=message):
        await in_memory.run(playing(0, 4, "5-5"))
    with pytest.raises(error, match=message):
        await new_host().find(TABLE_ID)
    assert await log.read(TABLE_ID, 4) == [entry]
