"""A game in brief, as it is stored beside its events. Lists are made from these, and so never replay a table."""

from typing import Literal

from allfives import games
from allfives.core.game import GameRecord
from allfives.core.names import without_level
from allfives.core.records.endings import endings_in, resigner
from allfives.core.shapes import Shape
from allfives.tables import pace
from allfives.tables.events import Pace
from allfives.tables.table import EndedBy, Table
from allfives.tables.view import BriefSeat, brief_seats

Result = Literal["won", "lost"]


class GameBrief(Shape):
    """These fields are as in a view."""

    seq: int
    game: str
    rules: str
    title: str
    phase: str
    pace: Pace
    turn_seconds: int | None
    seats: list[BriefSeat]
    hand_number: int
    turn: int | None
    waiting_for: list[int]
    scores: list[int]
    winner: int | None
    ended_by: EndedBy | None
    practice: bool
    rematch: str | None
    """The next table's id."""


class Brief(Shape):
    """It is stored as JSON, so a field can be added but never changed. Only `game` is shown to anyone."""

    game: GameBrief
    holders: list[str | None]
    """By seat, the profile that opens it now."""
    owners: list[str | None]
    """By seat, the profile that it counts for."""
    results: list[Result | None]


def of_table(table: Table) -> Brief:
    state, rules, seats = table.state, games.rules_json(table.rules), brief_seats(table)
    game: GameBrief = {
        "seq": table.seq,
        "game": table.game.name,
        "rules": rules["rules"],
        "title": rules["title"],
        "phase": table.phase,
        "pace": table.pace,
        "turn_seconds": table.turn_seconds,
        "seats": seats,
        "hand_number": state.hand_number,
        "turn": state.turn,
        "waiting_for": list(pace.waiting_for(table)),
        "scores": list(state.scores),
        "winner": state.winner,
        "ended_by": table.ended_by,
        "practice": table.is_practice,
        "rematch": table.rematch.table_id if table.rematch else None,
    }
    return {
        "game": game,
        "holders": [seat.profile for seat in table.seats],
        "owners": [seat.dealt_profile or seat.profile for seat in table.seats],
        "results": [_result(table, number) for number in range(len(seats))],
    }


def of_record(record: GameRecord, seat: int) -> Brief:
    """A finished game that was played with no server, for the person in `seat`. Only their names mark its CPUs."""
    rules, last = record.rules, record.hands[-1]
    endings = endings_in(record)
    resigned = {*endings.resigned, resigner(record)}
    seats: list[BriefSeat] = []
    for number, name in enumerate(record.names):
        is_cpu = number != seat and without_level(name) != name
        seats.append(
            {
                "kind": "cpu" if is_cpu else "person",
                "name": name,
                "level": name[name.index("(") + 1 : -1] if is_cpu else None,
                "side": rules.side(number),
                "face": None,
                "bot": False,
                "ready": False,
                "stand_in": False,
                "stand_in_plays": 0,
                "resigned": number in resigned,
                "abandoned": number in endings.abandoned,
            }
        )
    game: GameBrief = {
        "seq": 0,
        "game": games.GAMES[rules.preset].name,
        "rules": str(rules),
        "title": games.rules_json(rules)["title"],
        "phase": "over",
        "pace": "relaxed",
        "turn_seconds": None,
        "seats": seats,
        "hand_number": len(record.hands),
        "turn": None,
        "waiting_for": [],
        "scores": list(last.scores),
        "winner": last.game_winner,
        "ended_by": None if resigner(record) is None else "resigned",
        "practice": record.headers.get("practice") == "yes",
        "rematch": None,
    }
    nobody: list[str | None] = [None] * len(seats)
    results: list[Result | None] = [
        "won" if each["side"] == last.game_winner and not each["resigned"] else "lost" for each in seats
    ]
    return {"game": game, "holders": nobody, "owners": nobody, "results": results}


def _result(table: Table, number: int) -> Result | None:
    seat = table.seats[number]
    if table.state.winner is None:
        return None
    if table.rules.side(number) != table.state.winner or seat.resigned_in:
        return "lost"
    return "won" if table.seats_with_win[number].won_by_stand_in == seat.won_by_stand_in else None
