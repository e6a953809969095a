"""`allfives join`, at real servers on loopback."""

import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import httpx2
import pytest
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from allfives.arena.remote import seat as remote_seat
from allfives.arena.remote.connection import Connection
from allfives.arena.remote.link import read_link
from allfives.arena.remote.player import Player
from allfives.games import GAMES
from allfives.server.app import create_app
from allfives.storage.database import open_database
from tests.browser.serving import Server
from tests.commands import ALLFIVES, allfives_in_process
from tests.loops import polls
from tests.server.clients import Party, ok
from tests.server.threads import served
from tests.tables.tables import SeededDealer

pytestmark = pytest.mark.slow

CPUS = ["cpu:easy"] * 3
EXAMPLE = shlex.join([sys.executable, str(Path(__file__).parents[2] / "examples" / "bot.py")])


class Faults:
    """Stands before the app. `planned` has, by the end of a path, what happens to the next requests for it."""

    def __init__(self, app):
        self.app, self.planned = app, {}

    async def __call__(self, scope, receive, send):
        planned = self.planned.get(scope.get("path", "").rpartition("/")[2])
        await (planned.pop(0) if planned else self.app)(scope, receive, send)

    async def lose_reply(self, scope, receive, send):
        async def drop(_message): ...

        await self.app(scope, receive, drop)
        await HTMLResponse("Bad gateway", 502)(scope, receive, send)


def problem(status, code, message, **headers):
    return JSONResponse({"code": code, "message": message}, status, headers)


@pytest.fixture(scope="module")
def serving(tmp_path_factory):
    faults = Faults(create_app(open_database(tmp_path_factory.mktemp("join") / "a.db"), dealer=SeededDealer()))
    with served(faults) as port, httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        yield client, faults


@pytest.fixture
def client(serving):
    return serving[0]


@pytest.fixture
def faults(serving):
    yield serving[1]
    serving[1].planned.clear()


def link_of(party):
    return str(party.client.base_url.join(party.url.replace("/api/tables", "/t")))


def against_cpu(client, rules="all-fives target=50"):
    return Party(client, rules, ("open", "cpu:easy"), names=())


def join(party, *more, bot="medium"):
    return allfives_in_process("join", link_of(party), "--bot", bot, *more)


@contextmanager
def joined(party, *more):
    """The command in a process of its own, once it has its seat."""
    command = [*ALLFIVES, "join", link_of(party), "--bot", "medium", *more]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "has seat" in process.stdout.readline(), process.stderr.read()
            yield process
        finally:
            process.kill()


def play_along(party, until=lambda view: view["phase"] == "over"):
    """Ann, in seat 0, plays at random and claims nothing."""
    random = Random(1)
    for _ in polls():
        if until(view := party.look(0)):
            break
        if view["phase"] == "between-hands":
            party.act(0, ready=view["hand_number"] + 1)
        elif 0 in view.get("callers", ()):
            party.act(0, seq=view["seq"], muggins=None)
        elif view["legal"]:
            party.act(0, seq=view["seq"], play=random.choice(view["legal"]))
        time.sleep(0.01)
    return view


@pytest.mark.parametrize(
    ("rules", "cpus", "bot"),
    [
        ("all-fives", 1, "medium"),
        ("muggins target=60", 2, f"cmd:{EXAMPLE}"),
        ("five-up teams=yes target=15", 3, EXAMPLE),
        ("social-42 target=2", 3, "Easy"),
    ],
    ids=["level", "muggins", "command without cmd", "42"],
)
def test_it_plays_to_the_end(client, rules, cpus, bot):
    party = Party(client, rules, ("open", *["cpu:easy"] * cpus), names=())
    run = join(party, "--name", "Zoë <b>", bot=bot)
    view, lines = party.look(), run.stdout.splitlines()
    assert (run.returncode, run.stderr, view["phase"]) == (0, "", "over")
    assert [view["seats"][0][field] for field in ("name", "bot", "stand_in_plays")] == ["Zoë <b>", True, 0]
    assert lines[0] == f"Zoë <b> has seat 0 in a game of {view['title']}."
    winner = next(seat["name"] for seat in view["seats"] if seat["side"] == view["winner"])
    assert lines[-1].startswith(winner) and " won. " in lines[-1] and lines[-1].endswith(f": {view['scores'][-1]}")
    assert join(party).stderr == "allfives: the game at that table is over\n"


def test_it_goes_on_after_the_server_is_killed(tmp_path):
    with Server(tmp_path, ALLFIVES) as server, httpx2.Client(base_url=server.url, trust_env=False) as client:
        party = Party(client, "muggins target=60", names=["Ann"])
        with joined(party) as bot:
            play_along(party, until=lambda view: len(view["history"]) > 3)
            server.kill()
            assert "Trying again" in bot.stderr.readline()
            server.start()
            view = play_along(party)
            assert bot.wait() == 0
            assert bot.stderr.read().endswith("Connected again.\n")
        assert [seat["name"] for seat in view["seats"]] == ["Ann", "Bot"]


def test_it_waits_out_refusals_and_lost_replies_and_acts_once(client, faults):
    party = Party(client, "all-fives target=50", ("open", "open"), names=())
    reports, waits = [], []
    faults.planned["seats"] = [faults.lose_reply]
    faults.planned["actions"] = [
        problem(429, "too_many", "Too many.", **{"Retry-After": "40"}),
        *[problem(503, "storage_failed", "The disk is full.")] * 7,
        faults.lose_reply,
        problem(409, "stale", "The game has moved on."),
    ]
    with closing(Connection(read_link(link_of(party)), "t" * 32)) as connection:
        seat = remote_seat.Seat(connection, reports.append, waits.append)
        seat.sit("Bot", None)
        assert [each["kind"] for each in party.look()["seats"]] == ["person", "open"]
        ok(party.ask("PUT", "seats/1", party.host_token, {"seat": "cpu:easy"}))
        seat.play(Player(GAMES["all-fives"], "medium", 1, 1), lambda _: None)
    assert party.look()["phase"] == "over"
    gateway, again = "The server answered with status 502", "Connected again."
    expected = [gateway, again, "Too many", "The disk is full", gateway, again]
    assert [report.partition(". Trying again")[0] for report in reports] == expected
    assert waits[1] == 40 and waits[2] <= 0.5 and 4 <= waits[8] <= 8


def test_it_follows_a_redirect_to_the_server(client):
    party = against_cpu(client)
    with served(RedirectResponse(client.base_url.join(party.url), 308), lifespan="off") as port:
        assert allfives_in_process("join", f"127.0.0.1:{port}{party.url}", "--bot", "easy").returncode == 0
    assert party.look()["phase"] == "over"


def test_what_keeps_it_from_sitting_down_is_said_in_a_line(client, faults):
    def error(link, *more, bot="easy"):
        run = allfives_in_process("join", link, "--bot", bot, *more)
        assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
        return run.stderr

    free, full = Party(client, "texas-42", ["open"] * 4, names=["Ann"]), Party(client)
    link = link_of(free)
    assert "the table is full" in error(link_of(full))
    assert "there is no table at" in error(link[:-16] + "x" * 16)
    assert "Texas 42 has no level 'grandmaster'" in error(link, bot="grandmaster")
    assert "cannot start" in error(link, bot="cmd:no-such-bot")
    assert "That seat is taken" in error(link, "--seat", "0")
    assert "name" in error(link, "--name", "x" * 41)
    faults.planned[link[-16:]] = [HTMLResponse("<p>Hello"), problem(403, "wrong_host", "Go \x1b[2J away.")]
    assert "does not answer as allfives does" in error(link)
    assert error(link) == "allfives: Go \\x1b[2J away.\n"
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "connection refused" in error(f"127.0.0.1:{unused.getsockname()[1]}{free.url}")
    assert [seat["kind"] for seat in free.look()["seats"]] == ["person", "open", "open", "open"]


@pytest.mark.parametrize(
    ("code", "timeout", "why"),
    [
        ("input(); raise SystemExit(3)", 60, "exited with status 3"),
        ("input(); input()", 0.01, "gave no reply in 0.01 seconds"),
        ("""input(); print('{"play": "bid 99"}')""", 60, "made the illegal play 'bid 99'"),
    ],
)
def test_a_bot_that_fails_leaves_its_seat_to_a_stand_in(client, code, timeout, why):
    party = Party(client, "texas-42", ("open", *CPUS), names=())
    run = join(party, "--timeout", timeout, bot=f"cmd:{shlex.join([sys.executable, '-S', '-c', code])}")
    assert run.returncode == 1 and why in run.stderr and "A CPU stands in" in run.stderr
    assert party.look()["seats"][0]["stand_in"]


def test_ctrl_c_before_the_deal_opens_the_seat(client):
    party = Party(client, names=())
    with joined(party) as bot:
        assert party.look()["seats"][0]["connected"]
        bot.send_signal(signal.SIGINT)
        assert (bot.wait(), bot.stderr.read()) == (130, "")
    assert party.look()["seats"][0]["kind"] == "open"


def test_stopped_in_a_game_it_can_take_its_seat_back_from_the_stand_in(client):
    party = Party(client, "all-fives target=100", names=["Ann"])
    with joined(party) as bot:
        bot.terminate()
        assert bot.wait() == 130
        (flag,) = re.findall(r"A CPU stands in.* (--token=\S+)", bot.stderr.read())
    assert party.look()["seats"][1]["stand_in"]
    with joined(party, flag) as bot:
        assert "taken its seat back" in bot.stderr.readline()
        assert not play_along(party)["seats"][1]["stand_in"]
        assert bot.wait() == 0


def test_it_stops_when_the_host_takes_its_seat_away(client):
    party = Party(client, names=())
    with joined(party) as bot:
        ok(party.ask("PUT", "seats/0", party.host_token, {"seat": "open"}))
        assert (bot.wait(), bot.stderr.read()) == (1, "allfives: the host took the seat away\n")


def test_a_slow_table_keeps_the_seat_of_a_bot_that_fails(client):
    made = ok(client.post("/api/tables", json={"rules": "texas-42", "seats": ["open", *CPUS], "pace": "slow"}))
    party = against_cpu(client).at(made["id"], {})
    run = join(party, bot=f"cmd:{shlex.join([sys.executable, '-S', '-c', ''])}")
    assert run.returncode == 1 and "it waits for the bot. To take the seat again, add --token=" in run.stderr


def test_it_agrees_when_its_partner_resigns(client):
    party = Party(client, "texas-42", ("open", "cpu:easy", "open", "cpu:easy"), names=["Ann"])
    with joined(party) as bot:
        for _ in polls():
            if party.act(0, seq=party.look()["seq"], resign=True).status_code == 200:
                break
        assert bot.wait() == 0
        assert "won by resignation. Ann and Bot: 0, " in bot.stdout.read()
