"""A view as JSON: the request of the bot protocol, on which a table's view builds."""

from typing import Any

from allfives.rules.steps import Drew, Laid, Step
from allfives.rules.view import View

PROTOCOL = 1


def request_of(view: View) -> dict[str, Any]:
    """All that the seat may know. A spectator's has no `seat` or `hand`."""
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
