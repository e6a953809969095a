"""A browser and a server as release 1 left them. tests/promises/freeze_browser.py saved the data."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.browser.serving import Server

FROZEN = Path(__file__).parents[1] / "promises" / "v1" / "browser"
STORED = json.loads((FROZEN / "storage.json").read_text("utf-8"))["localStorage"]
OWN_CARD = "D1-s2xO9BUq8hcD6"
"""Its scores are 25 and 30, with four taps not yet sent."""


def server_with_released_data(folder):
    """Today's server, not yet started."""
    server = Server(folder)
    with closing(sqlite3.connect(server.db)) as database:
        database.executescript((FROZEN / "database.sql").read_text("utf-8"))
    return server


def page_with(open_page, server, stored, **options):
    items = [{"name": name, "value": value} for name, value in stored.items()]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
    return open_page(server=server, storage_state=state, reduced_motion="reduce", **options)
