import json
import os
import resource
import signal
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from random import Random
from types import SimpleNamespace

import httpx2
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from allfives.cli import serve
from tests.loops import bounded
from tests.server.clients import Party, client_of, ok, refusal, timeless
from tests.server.sites import LARGE, write_site

pytestmark = pytest.mark.slow

SEEDED = """
from allfives.tables import commands
commands.new_secret = lambda: bytes(32)
commands.secrets = type("Seeded", (), {"randbits": lambda bits: 0})
"""
ENDLESS_THOUGHT = """
import time
from allfives.games.fives.table.state import State
State.cpu_turn = lambda state, table: time.sleep(999)
"""


def command(*arguments, before=""):
    return [sys.executable, "-c", f"{before}\nfrom allfives.cli import main; main()", *map(str, arguments)]


@pytest.fixture
def start(tmp_path):
    """Starts a real server, always on the same database, and gives its process and a client."""
    with ExitStack() as stack:

        def start(before="", arguments=("serve", "--port", 0, "--db", tmp_path / "a.db"), **options):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            server = subprocess.Popen(command(*arguments, before=SEEDED + before), **pipes, **options)
            stack.enter_context(server)
            stack.callback(server.kill)
            line = server.stdout.readline()
            assert line, server.stderr.read()
            return server, stack.enter_context(httpx2.Client(base_url=line.split()[-1], trust_env=False, timeout=30))

        yield start


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def socket_of(party):
    return connect(f"ws://127.0.0.1:{party.client.base_url.port}{party.url}/live", proxy=None)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def answers(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def workers_of(server):
    def listens(child):
        with suppress(psutil.Error):
            return any(held.status == psutil.CONN_LISTEN for held in child.net_connections())
        return False

    return [child for child in psutil.Process(server.pid).children() if listens(child)]


def failure_of(*arguments, before=""):
    done = subprocess.run(command(*arguments, before=before), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_after_kill_9_every_answered_action_is_there_and_the_cpu_plays_on(start):
    server, client = start(ENDLESS_THOUGHT)
    people, random = Party(client, "muggins"), Random(0)
    against_cpu = Party(client, seats=["open", "cpu:medium"])
    for _ in bounded():
        if (stuck := against_cpu.look(0))["turn"] != 0:
            break
        ok(against_cpu.step(random))
    for _ in range(40):
        answered = ok(people.step(random))
    server.kill()
    server.wait()

    _, people.client = _, against_cpu.client = start()
    assert timeless(people.look(answered["seat"])) == timeless(answered)
    assert against_cpu.settle()["seq"] > stuck["seq"]
    assert against_cpu.finish(random)["winner"] is not None


def test_a_full_disk_gets_a_plain_message_and_loses_nothing(start, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or the limit could leave cut-off bytecode behind
    server, client = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)))
    party, random = Party(client, "all-fives target=200"), Random(0)
    for _ in bounded():
        if (reply := party.step(random)).status_code != 200:
            break
        answered = reply.json()
    assert refusal(reply) == (503, "storage_failed")
    assert "disk is full" in reply.text
    assert client.get("/healthz").status_code == 503
    assert timeless(party.look(answered["seat"])) == timeless(answered)
    server.kill()
    assert "Traceback" not in server.communicate()[1]

    _, party.client = start()
    assert timeless(party.look(answered["seat"])) == timeless(answered)
    ok(party.step(random))


def test_sockets_are_limited_and_ctrl_c_stops_cleanly_with_one_open(start, tmp_path):
    server, client = start()
    party = Party(client)
    with socket_of(party) as too_large, pytest.raises(ConnectionClosed, match=r"1009.*65536"):
        too_large.send(" " * 65_537)
        too_large.recv(30)
    with socket_of(party) as live:
        live.send(json.dumps({"token": party.tokens[0]}))
        assert timeless(json.loads(live.recv(30))) == timeless(party.look(0))
        server.send_signal(signal.SIGINT)
        output, errors = server.communicate(timeout=30)
    assert (server.returncode, output, errors.count("\n")) == (0, "", 1), errors
    assert [path.name for path in tmp_path.iterdir()] == ["a.db"]


def test_a_taken_port_is_named_and_no_database_is_made(taken_port, tmp_path):
    failure = failure_of("serve", "--port", taken_port, "--db", tmp_path / "a.db")
    assert f"Port {taken_port} is already in use. Choose another with: allfives serve --port NUMBER" in failure
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("workers", [1, 3])
def test_a_bad_database_is_named_once(tmp_path, monkeypatch, workers):
    (tmp_path / "notes.txt").write_text("milk, eggs\n")
    monkeypatch.setenv("ALLFIVES_DB", str(tmp_path / "notes.txt"))
    assert "notes.txt: the file is not a database" in failure_of("serve", "--port", 0, "--workers", workers)


def test_a_read_only_database_is_named_and_left_as_it_is(tmp_path):
    database = tmp_path / "a.db"
    with client_of(database) as client:
        Party(client)
    database.chmod(0o400)
    before = database.read_bytes()
    assert "a.db: it is read-only" in failure_of("serve", "--port", 0, "--db", database)
    assert database.read_bytes() == before


def test_plain_allfives_serves_and_a_second_just_opens_the_page(start, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    first = """
import types, webbrowser
from allfives.cli import serve
serve.PORT, serve._running_health = 0, lambda: None
webbrowser.get = lambda: types.SimpleNamespace(name="firefox", open=lambda url: print("opened", url, flush=True))
"""
    server, client = start(first, arguments=())
    address = f"http://127.0.0.1:{client.base_url.port}"
    assert server.stdout.readline() == f"opened {address}\n"
    assert len(list(tmp_path.rglob("allfives.db"))) == 1

    monkeypatch.setattr(serve, "PORT", client.base_url.port)
    for name, expected in [("firefox", [address]), ("/usr/bin/lynx", [])]:
        opened = []
        browser = SimpleNamespace(name=name, open=opened.append)
        monkeypatch.setattr(webbrowser, "get", lambda browser=browser: browser)
        serve.open_app()
        assert opened == expected
        assert f"already running at {address}" in capsys.readouterr().out

    next(tmp_path.rglob("allfives.db")).unlink()
    serve.open_app()
    output, errors = capsys.readouterr()
    assert f"already running at {address}" in output
    assert "database file was deleted" in errors


def test_another_program_on_the_port_is_not_taken_for_allfives():
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def answer():
            with listener.accept()[0] as connection:
                connection.recv(4096)
                connection.sendall(b'HTTP/1.0 200 OK\r\n\r\n{"status": "ok"}')

        threading.Thread(target=answer, daemon=True).start()
        port = listener.getsockname()[1]
        assert "already in use" in failure_of(before=f"from allfives.cli import serve; serve.PORT = {port}")


def test_it_opens_to_the_wifi_and_follows_its_address(start, tmp_path):
    wifi = tmp_path / "address"
    wifi.symlink_to("none")

    def move_to(address):
        (tmp_path / "next").symlink_to(address)
        (tmp_path / "next").replace(wifi)

    _, client = start(f"""
import os
from allfives.server.process import wifi
wifi.network_address = lambda: os.readlink({str(wifi)!r}).replace("none", "") or None
""")
    port = client.base_url.port
    assert refusal(client.post("/api/reach")) == (409, "no_network")
    move_to("127.0.0.2")
    assert ok(client.get("/api/reach")) == {"origin": None, "can_open": True}
    assert not answers("127.0.0.2", port)
    with socket.create_server(("127.0.0.2", port)):
        assert refusal(client.post("/api/reach")) == (409, "cannot_open")

    opened = ok(client.post("/api/reach"))
    assert opened == {"origin": f"http://127.0.0.2:{port}", "can_open": False}
    party = Party(client)
    with connect(f"ws://127.0.0.2:{port}{party.url}/live", origin=opened["origin"], proxy=None) as live:
        live.send(json.dumps({"token": party.tokens[1]}))
        assert json.loads(live.recv(30))["hand"] == party.look(1)["hand"]
    assert refusal(client.get(opened["origin"], headers={"host": "other.example"})) == (403, "wrong_host")

    move_to("127.0.0.3")
    eventually(lambda: answers("127.0.0.3", port))
    assert not answers("127.0.0.2", port)
    assert ok(client.get("/api/reach"))["origin"] == f"http://127.0.0.3:{port}"


def test_listening_everywhere_prints_the_address_for_phones(start):
    server, _ = start("""
import socket
from allfives.server.process import serving
class Everywhere(socket.socket):
    def getsockname(self): return "0.0.0.0", super().getsockname()[1]
serving.listen = lambda host, port: Everywhere(fileno=socket.create_server(("127.0.0.1", 0)).detach())
serving.network_address = lambda: "192.168.1.5"
""")
    assert server.stdout.readline().startswith("Phones on this network can use http://192.168.1.5:")


def test_slow_clients_are_hung_up_on_and_nothing_of_theirs_is_logged(start):
    server, client = start("""
from allfives.server.middleware import request_checks
from allfives.server.process import serving, slow_clients
request_checks.BODY_SECONDS, slow_clients.STALL_SECONDS, serving._UPKEEP_TICKS = 1, 1, 1
""")
    party = Party(client)
    token = party.tokens[0]
    head = f"POST {party.url}/actions?{token} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    expected = {
        "": b"",
        head: b"",
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n": b"HTTP/1.1 200",
        f"{head}Content-Length: 9\r\n\r\n{{": b"HTTP/1.1 408",
        f"{head}Padding: ".ljust(64 * 1024 + 1, "x"): b"HTTP/1.1 400",
        f"{head}Content-Length: {2:05000}\r\nConnection: close\r\n\r\n{{}}": b"HTTP/1.1 4",
        f"{head}{token}\r\n\r\n": b"HTTP/1.1 400",
    }
    with socket_of(party) as live, ExitStack() as stack:
        live.send(json.dumps({"token": token}))
        slow = {sent: stack.enter_context(socket.create_connection(live.remote_address, 30)) for sent in expected}
        for sent, connection in slow.items():
            connection.sendall(sent.encode())
        for sent, connection in slow.items():
            with connection.makefile("rb") as reply:
                assert reply.read(len(expected[sent]) or 1) == expected[sent]
                if "healthz" in sent:
                    connection.sendall(b"GET /")
                reply.read()
        assert live.ping().wait(30)
    server.terminate()
    log = "".join(server.communicate(timeout=30))
    assert token not in log and party.url not in log and "Traceback" not in log


def test_workers_share_tables_and_the_limit_are_replaced_and_end_with_their_parent(start, tmp_path):
    flags = ("--workers", 2, "--rate-limit", 1, "--name", "dominoes.example", "--proxy", "127.0.0.1")
    server, client = start(arguments=("serve", "--port", 0, "--db", tmp_path / "a.db", *flags))
    client.headers.update({"connection": "close", "host": "dominoes.example", "x-forwarded-proto": "https"})
    assert ok(client.get("/api/reach")) == {"origin": "https://dominoes.example", "can_open": False}
    first, second = workers_of(server)
    second.suspend()
    try:
        party = Party(client)
    finally:
        second.resume()
    first.kill()
    assert refusal(client.post("/api/tables", json={"seats": ["open", "open"]})) == (429, "too_many")
    ok(party.step(Random(0)))

    second.kill()
    eventually(lambda: len(set(workers_of(server)) - {first, second}) == 2)
    ok(party.step(Random(0)))
    server.kill()
    # The pipes close only when every process that holds them has ended.
    errors = server.communicate(timeout=60)[1]
    assert (errors.count("Replacing it"), "Traceback" in errors) == (2, False), errors
    assert not answers("127.0.0.1", client.base_url.port)


def test_ctrl_c_stops_workers_cleanly(start, tmp_path):
    arguments = ("serve", "--port", 0, "--db", tmp_path / "a.db", "--workers", 2)
    server, client = start(arguments=arguments, start_new_session=True)
    assert not ok(client.get("/api/reach"))["can_open"]
    os.killpg(server.pid, signal.SIGINT)
    output, errors = server.communicate(timeout=60)
    lines = [line for line in errors.splitlines() if not line.startswith("Warning: SQLite")]
    assert (server.returncode, output, len(lines)) == (0, "", 1), errors


def test_workers_offer_the_site_that_is_named_and_a_wrong_folder_is_one_line(start, tmp_path):
    arguments = ("serve", "--port", 0, "--db", tmp_path / "a.db", "--workers", 2, "--site", tmp_path / "site")
    assert "There is no folder" in failure_of(*arguments)

    write_site(tmp_path / "site")
    _, client = start(arguments=arguments)
    assert client.get("/engine/python-1.bin").content == LARGE


def test_dist_site_is_offered_with_a_note_if_it_is_stale_but_never_to_other_tests(start, tmp_path):
    write_site(folder := tmp_path / "dist" / "site", source="other")
    # This clone may have a dist/site of its own, which would come first.
    installed = "from allfives.server import built_site; built_site.PACKAGE = built_site.Path('lib/allfives')"
    a_users = {name: value for name, value in os.environ.items() if name != serve.SITE_VARIABLE}
    server, client = start(installed, cwd=tmp_path, env=a_users)
    assert client.get("/engine/python-1.bin").content == LARGE
    server.terminate()
    assert f"The site in {folder} was built from other code" in server.communicate(timeout=30)[1]

    _, client = start(installed, cwd=tmp_path)
    assert refusal(client.get("/engine/python-1.bin")) == (404, "not_found")
