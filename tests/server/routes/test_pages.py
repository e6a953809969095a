import gzip
import os
import re

from starlette.datastructures import Headers

from allfives.games.fives.players.cpu import LEVELS
from allfives.server.code_files import code_reply
from allfives.server.routes.pages import STATIC
from tests.server.clients import ok, refusal


def test_every_screen_is_the_one_page(client):
    for url in ("/", "/new", "/t/anything"):
        reply = client.get(url)
        assert re.sub(r"/v-\w+/", "/", reply.text) == (STATIC / "index.html").read_text("utf-8")
        assert (reply.headers["content-type"], reply.headers["cache-control"]) == (
            "text/html; charset=utf-8",
            "no-cache",
        )


def test_modules_are_compressed_typed_and_revalidated(client):
    headers = client.get("/static/app.js").headers
    assert headers["content-type"].startswith("text/javascript")
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")
    assert client.get("/static/app.js", headers={"if-none-match": headers["etag"]}).status_code == 304


def test_the_setup_lists_presets_and_levels(client):
    setup = ok(client.get("/api/setup"))
    cutthroat = next(preset for preset in setup["presets"] if preset["name"] == "cutthroat")
    assert {players: options["target"] for players, options in cutthroat["options"].items()} == {
        "2": 150,
        "3": 200,
        "4": 250,
    }
    assert [level["name"] for level in setup["levels"]] == list(LEVELS)


def test_rules_are_checked_and_spelled_out(client):
    def ask(rules, players):
        return client.get("/api/rules", params={"rules": rules, "players": players})

    told = ok(ask("Five Up target=150", 3))
    assert (told["rules"], told["title"], told["options"]["hand_size"]) == ("five-up target=150", "Five-Up", 5)
    assert "150" in told["rules_in_words"][-1]
    assert ok(ask("all-fives spinners=all target=150", 3))["title"] == "All Fives"
    assert refusal(ask("bones teams=yes", 3)) == refusal(ask("bones", 9)) == (422, "bad_rules")
    assert refusal(ask("bones", "x")) == (422, "bad_request")


def test_an_edited_file_is_compressed_again(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("one")
    asked = Headers({"if-none-match": code_reply(file, "text/javascript", Headers()).headers["etag"]})
    assert code_reply(file, "text/javascript", asked).status_code == 304
    file.write_text("two")
    os.utime(file, ns=(0, 0))
    assert gzip.decompress(code_reply(file, "text/javascript", asked).body) == b"two"
