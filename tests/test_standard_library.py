"""Tables, scorecards and their JSON must run where nothing is installed, as in a browser."""

import subprocess
import sys
from pathlib import Path

import allfives

PACKAGES = ("core", "tables", "scorecards", "reviews", "local")

PROGRAM = """
import importlib, importlib.util, json, pkgutil, sys
sys.path.insert(0, sys.argv[1])
assert importlib.util.find_spec("typing_extensions") is None, "installed packages can be seen"
for package in map(importlib.import_module, [f"allfives.{name}" for name in sys.argv[2:]]):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)

from types import SimpleNamespace
from allfives import games, scorecards, tables
from allfives.core.shuffle import Dealer
from allfives.tables import actions, changes, commands

alone = SimpleNamespace(
    spectators=0, phrases=[], seat_requests=[], is_connected=bool, idle_seconds=0, away_seconds=lambda seat: None
)
dealer = Dealer()
for preset in games.GAMES:
    seats = ["open"] + ["cpu:medium"] * (games.GAMES[preset].players_of(preset)[0] - 1)
    table = changes.begin("id", [commands.make(preset, seats, "host", dealer)], dealer).table
    events = tables.waiting_room.sit(table, "Ann", None, "token")
    for _ in range(5000):
        table = changes.apply(table, events, dealer).table
        view = json.loads(json.dumps(tables.view.view_json(table, 0, alone)))
        if view["phase"] == "over":
            break
        if table.state.timer:
            events = commands.time_out(table, table.state.timer.seq)
        elif table.cpu_on_turn:
            events = table.state.cpu_turn(table)
        elif view["legal"]:
            events = actions.act(table, 0, {"seq": view["seq"], "play": view["legal"][0]})
        else:
            events = actions.act(table, 0, {"ready": view["hand_number"] + 1})
    record = games.read_record(table.record())
    assert record.hands[-1].game_winner == view["winner"] is not None
    if table.game.load_coach:
        assert table.game.coach().outline(record)["winner"] == view["winner"]

card = scorecards.card.Card.new("id", scorecards.commands.begin(["Ann", "Bob"], "all-fives", "token"))
card = card.after([scorecards.commands.write(card, "a", 1, pips=13)])
scores = scorecards.view.card_json(scorecards.view.Standing(card, card.seq, (0, 0)))["scores"]
print(scores, [level["name"] for level in tables.setup.setup_json()["levels"]])
"""


def test_whole_games_and_a_scorecard_need_no_installed_package():
    source = Path(allfives.__file__).parents[1]
    run = subprocess.run([sys.executable, "-I", "-S", "-c", PROGRAM, source, *PACKAGES], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("[0, 15] ['easy', 'medium']\n", "")
