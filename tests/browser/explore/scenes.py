"""Where an exploration begins. Each scene sets up its devices, and returns the address that they share."""

import json
import urllib.request

from tests.browser.pages import start_game
from tests.browser.serving import DIRECT

AT_A_TABLE = r"\d-\d|Play on|Show tiles|Next hand|Rematch|Sit down|Draw from|No claim|Claim|Let it go|Close$"
AT_A_TABLE += r"|Pass$|Bid 3[01]|Trump: |Lay down"
AT_A_CARD = r"\d+ for |End hand|Score it|Next game|Undo|Save|Close$"
# The seats are as for `start_game`. Each `friend` has a phone, and the other people share the host's.
TABLES = {
    "friends": ("all-fives hand_size=4 target=25", ("Ann", "friend")),
    "shared-phone": ("cutthroat hand_size=4 target=30", ("Ann", "Bob", "Cy")),
    "muggins": ("muggins hand_size=3 target=20", ("Ann", "friend", "Cy", "cpu:easy")),
    "cpus": ("five-up hand_size=4 target=30", ("Ann", "cpu:easy", "cpu:medium", "cpu:easy")),
    "texas-42": ("social-42 target=2", ("Ann", "friend", "Cy", "cpu:medium")),
    "waiting-room": ("all-fives hand_size=3 target=20", ("Ann", "friend", "friend")),
}
SIT = """async ([id, name]) => {
    const table = await (await fetch(`/api/tables/${id}`)).json();
    await (await import("/static/net/seating.js")).sit(table, { name });
}"""


def table(explorer, scene):
    """In the waiting room two guests have yet to sit down. Every other table has begun, and has a spectator."""
    rules, seats = TABLES[scene]
    host = explorer.add_device("host")
    made = start_game(host.page, rules, seats)
    explorer.games.append(path := f"/t/{made}")
    for name in ("Di", "Ed")[: seats.count("friend")]:
        guest = explorer.add_device(name)
        if scene != "waiting-room":
            guest.page.evaluate(SIT, [made, name])
        guest.open(path)
    if scene != "waiting-room":
        explorer.add_device("spectator").open(path)
    return path


def card(explorer, target):
    """Two scorers and a follower."""
    body = json.dumps({"sides": ["Ann", "Bob", "Cy"], "rules": f"all-fives target={target}"}).encode()
    asked = urllib.request.Request(f"{explorer.server.url}/api/scorecards", body, {"Content-Type": "application/json"})
    with DIRECT.open(asked, timeout=30) as reply:
        made = json.load(reply)
    explorer.games.append(path := f"/score/{made['id']}")
    for name, pen in {"scorer": True, "second-scorer": True, "follower": False}.items():
        # The second scorer has no service worker, as over plain HTTP.
        device = explorer.add_device(name, service_workers="allow" if name == "scorer" else "block")
        device.open(path + f"#pen={made['token']}" * pen)
        device.page.locator(".score-total").first.wait_for()
    return path
