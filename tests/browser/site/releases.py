"""Replacing a built site, and seeing what a browser holds of it."""

import json
import re

from allfives.server.game_files import game_of
from scripts.site.build import assemble, write_site
from scripts.site.node import files_in
from tests.browser.offline import kept, play_a_tile, stored_events
from tests.browser.playing import next_control


def publish(folder, name, new_engine=False):
    """Replaces the site with a release whose pages set `window.release`. Nothing of the old one is left."""
    files = files_in(folder)
    code = {path.split("/", 2)[2]: data for path, data in files.items() if path.startswith("static/v-")}
    code["js/app.js"] += f";window.release = {json.dumps(name)};".encode()
    engine_files = {path: data for path, data in files.items() if path.startswith("engine/")}
    engine = json.dumps(json.loads(files["site.json"])["engine"])
    if new_engine:
        engine_files = {path.replace("engine/", f"engine/{name}-"): data for path, data in engine_files.items()}
        engine = engine.replace("engine/", f"engine/{name}-")
    write_site(folder, lambda: assemble(code, json.loads(engine), None) | engine_files)


def held(page, url):
    """The releases and engine files of the site at `url` that the browser's caches hold."""
    paths = {each.removeprefix(url) for urls in kept(page).values() for each in urls}
    return {found[0] for path in paths if (found := re.match(r"static/v-\w+|engine/.*", path))}


def offered(folder, games=()):
    """What a browser that has used the default game and those `games` should hold."""
    paths = {path.relative_to(folder).as_posix() for path in [*folder.glob("static/v-*"), *folder.glob("engine/*")]}
    return {path for path in paths if game_of(path) in (None, *games)}


def play_on(page):
    """Plays a tile, and checks that all that had been stored is still there."""
    next_control(page)
    before = stored_events(page)
    play_a_tile(page)
    after = stored_events(page)
    assert after[: len(before)] == before != after
