"""The bot protocol for Texas 42: a view as one line of JSON, and a move in reply."""

from typing import Any

from allfives.core.players import Bots
from allfives.core.requests import PROTOCOL, parse_line
from allfives.games.texas42.players.cpu import CPU, LEVELS, YARDSTICKS
from allfives.games.texas42.players.requests import move_in, view_of
from allfives.games.texas42.rules import Game, View


def request_of(view: View) -> dict[str, Any]:
    """The request that describes the view of the seat on turn."""
    return {
        "protocol": PROTOCOL,
        "rules": str(view.rules),
        "seat": view.seat,
        "scores": list(view.scores),
        "shaker": view.shaker,
        "hand": [str(tile) for tile in view.hand],
        "held": list(view.held),
        "history": [{"seat": step.seat, "action": step.action, "play": str(step.move)} for step in view.history],
        "legal": [str(move) for move in view.legal],
    }


def read_request(line: str | bytes) -> View:
    """The view that a line of the bot protocol describes."""
    return view_of(parse_line(line))


BOTS = Bots(
    levels=LEVELS | YARDSTICKS,
    cpu=CPU,
    new_game=lambda rules, seed: Game.new(rules, seed=seed),
    request_of=request_of,
    view_of=view_of,
    read_reply=move_in,
)
