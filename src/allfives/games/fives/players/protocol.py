"""The bot protocol: a view as one line of JSON, and a play in reply."""

from typing import Any

from allfives.core.players import Bots
from allfives.core.requests import PROTOCOL, parse_line
from allfives.games.fives.players.cpu import CPU, LEVELS, YARDSTICKS
from allfives.games.fives.players.requests import view_of
from allfives.games.fives.rules import Drew, Game, Laid, Step, View, last_play


def request_of(view: View) -> dict[str, Any]:
    """The request that describes a view. A spectator's has no `seat` or `hand`."""
    own = {} if view.seat is None else {"seat": view.seat, "hand": [str(tile) for tile in view.hand]}
    return {
        "protocol": PROTOCOL,
        "rules": str(view.rules),
        **own,
        "scores": list(view.scores),
        "held": list(view.held),
        "boneyard": view.boneyard,
        "forced_lead": view.forced_lead,
        "history": [step_json(step) for step in view.history],
        "legal": [str(play) for play in view.legal],
    }


def step_json(step: Step) -> dict[str, Any]:
    if isinstance(step, Laid):
        return {"seat": step.seat, "action": "play", "play": str(step.play)}
    if isinstance(step, Drew):
        return {"seat": step.seat, "action": "draw"} | ({"tile": str(step.tile)} if step.tile else {})
    return {"seat": step.seat, "action": "pass"}


def read_request(line: str | bytes) -> View:
    """The view that a line of the bot protocol describes."""
    return view_of(parse_line(line))


BOTS = Bots(
    levels=LEVELS | YARDSTICKS,
    cpu=CPU,
    new_game=lambda rules, seed: Game.new(rules, seed=seed),
    request_of=request_of,
    view_of=view_of,
    read_reply=lambda view, text: last_play(view.layout.lay(text)),
)
