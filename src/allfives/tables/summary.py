"""A table in brief, for a list of games. It holds no tiles, so it is the same whichever tokens ask."""

from collections.abc import Sequence

from allfives.core.errors import TokenError
from allfives.core.shapes import Shape
from allfives.tables.events import Pace
from allfives.tables.table import EndedBy, Table
from allfives.tables.view import Presence, Rematch, Seat, view_json


class Problem(Shape):
    code: str
    message: str


class Summary(Shape):
    """Some fields of a spectator's view, and what the table makes of the tokens that asked."""

    seq: int
    phase: str
    game: str
    rules: str
    title: str
    seats: list[Seat]
    hand_number: int
    turn: int | None
    scores: list[int]
    winner: int | None
    practice: bool
    rematch: Rematch | None
    pace: Pace
    waiting_for: list[int]
    ended_by: EndedBy | None
    holds: list[int | None]
    """For each token, the seat that it holds or has reserved."""
    seat_problem: Problem | None
    """Why a token has no seat."""
    rematch_waiting: bool
    """Whether someone sits at the rematch, and a seat there is still reserved for one of the tokens."""


def summary_json(table: Table, tokens: Sequence[str], presence: Presence, rematch: Table | None) -> Summary:
    view = view_json(table, None, presence)
    holds, problem = _holds(table, tokens)
    return {
        "seq": view["seq"],
        "phase": view["phase"],
        "game": view["game"],
        "rules": view["rules"],
        "title": view["title"],
        "seats": view["seats"],
        "hand_number": view["hand_number"],
        "turn": table.state.turn,
        "scores": view["scores"],
        "winner": view["winner"],
        "practice": view["practice"],
        "rematch": view["rematch"],
        "pace": view["pace"],
        "waiting_for": view["waiting_for"],
        "ended_by": view["ended_by"],
        "holds": holds,
        "seat_problem": problem,
        "rematch_waiting": rematch is not None and _is_waiting_for(rematch, tokens),
    }


def _holds(table: Table, tokens: Sequence[str]) -> tuple[list[int | None], Problem | None]:
    seats: list[int | None] = []
    problem: Problem | None = None
    for token in tokens:
        try:
            seats.append(table.holder(token))
        except TokenError as error:
            seats.append(None)
            problem = {"code": error.code, "message": str(error)}
    return seats, problem


def _is_waiting_for(rematch: Table, tokens: Sequence[str]) -> bool:
    seats, _ = _holds(rematch, tokens)
    return bool(rematch.people) and any(seat is not None and rematch.seats[seat].kind == "reserved" for seat in seats)
