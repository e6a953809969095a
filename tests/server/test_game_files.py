"""Which files a browser downloads only once it uses their game."""

import json
import re

import pytest

from allfives.games import LISTINGS
from allfives.server.game_files import game_of
from allfives.server.routes.pages import STATIC


@pytest.mark.parametrize(
    ("path", "game"),
    [
        ("static/v-1/games/texas42/card/index.js", "texas42"),
        ("static/v-1/study/texas42/lessons.json", "texas42"),
        ("static/v-1/js/games.texas42.ABCD2345.js", "texas42"),
        ("allfives/games/texas42/rules/hand.pyc", "texas42"),
        ("static/v-1/games/fives/game.js", None),
        ("static/v-1/games/index.js", None),
        ("static/v-1/study/lessons.json", None),
    ],
)
def test_a_file_belongs_to_the_game_whose_folder_it_names(path, game):
    assert game_of(path) == game


def test_every_folder_of_games_in_the_browser_is_named_as_its_python_is():
    assert {path.name for path in (STATIC / "games").iterdir() if path.is_dir()} == {each.folder for each in LISTINGS}


def test_the_service_worker_lists_a_later_games_files_apart(client):
    release = json.loads(re.search("const RELEASE = (.*);", client.get("/service-worker.js").text)[1])
    own = {path.removeprefix(f"static/{release['id']}/") for path in release["games"]["texas42"]}
    assert own >= {path.relative_to(STATIC).as_posix() for path in (STATIC / "games/texas42").rglob("*.*")}
    assert [path for path in release["files"] if "texas" in path] == []


def test_the_setup_that_every_first_page_asks_for_is_compressed(client):
    reply, plain = client.get("/api/setup"), client.get("/api/setup", headers={"accept-encoding": "identity"})
    assert int(reply.headers["content-length"]) < len(plain.content) / 3
    assert reply.json() == plain.json()
