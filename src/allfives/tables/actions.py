"""A person's actions in a game. The checks that hold for any game are made here, and the game does the rest."""

from allfives.core.errors import InvalidError, NotNowError, stale
from allfives.core.game import Json
from allfives.tables import resigning
from allfives.tables.commands import check_alone, check_not_resigned, check_turn, check_under_way, come_back
from allfives.tables.events import Event, Readied
from allfives.tables.table import Table


def act(table: Table, seat: int, action: Json) -> list[Event]:
    """One action of docs/http-api.md."""
    check_not_resigned(table, seat)
    if action.get("ready") is not None:
        return _get_ready(table, seat, action["ready"])
    if action.get("resign"):
        return resigning.resign(table, seat, action["seq"])
    if action.get("play_on"):
        return resigning.play_on(table, seat)
    if action.get("play") is not None or action.get("lay_down"):
        _check_seq(table, action["seq"])
        check_turn(table, seat)
    elif action.get("take_back"):
        check_alone(table, seat)
        _check_seq(table, action["seq"])
    return [*come_back(table, seat), *table.state.decide(seat, action, table)]


def _get_ready(table: Table, seat: int, wanted: int) -> list[Event]:
    current = table.state.hand_number
    if wanted < 1:
        raise InvalidError("bad_request", "Hands count from 1.")
    if wanted <= current:
        return come_back(table, seat)
    check_under_way(table)
    if table.phase != "between-hands":
        raise NotNowError("hand_not_over", f"Hand {current} is still being played.")
    if wanted != current + 1:
        raise NotNowError("stale", f"The next hand is hand {current + 1}.")
    return [] if seat in table.ready else [*come_back(table, seat), Readied(seat)]


def _check_seq(table: Table, seq: int) -> None:
    if not table.is_current(seq):
        raise stale()
