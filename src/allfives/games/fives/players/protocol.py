"""The bot protocol: a view as one line of JSON, and a play in reply."""

from typing import Any

from allfives.core.game import Json
from allfives.core.players import Bots
from allfives.core.requests import PROTOCOL, parse_line
from allfives.games.fives.players.cpu import CPU, LEVELS, YARDSTICKS
from allfives.games.fives.players.requests import view_of
from allfives.games.fives.rules import Drew, Game, Laid, Play, Rules, Step, View, last_play, scoring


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


def _table_action(view: View, play: Play) -> dict[str, Any]:
    points = scoring.worth(view.rules, view.count_after(play))
    return {"play": str(play)} | ({"claim": points} if points and view.rules.claims == "muggins" else {})


def _table_call(view: Json) -> dict[str, Any] | None:
    """Call muggins on the last play if it would have scored, and otherwise let it go."""
    if view["seat"] not in view["callers"]:
        return None
    ends = next(step["ends"] for step in reversed(view["history"]) if step["action"] == "play")
    rules = Rules.parse(view["rules"], len(view["held"]))
    return {"muggins": scoring.worth(rules, sum(end["value"] or 0 for end in ends)) or None}


BOTS = Bots(
    levels=LEVELS | YARDSTICKS,
    cpu=CPU,
    new_game=lambda rules, seed: Game.new(rules, seed=seed),
    request_of=request_of,
    view_of=view_of,
    read_reply=lambda view, text: last_play(view.layout.lay(text)),
    table_action=_table_action,
    table_call=_table_call,
)
