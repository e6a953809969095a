"""The game that a review is of, in JSON."""

from collections.abc import Sequence

from allfives.core.errors import InvalidError
from allfives.core.game import GameRecord, Json
from allfives.core.names import without_level
from allfives.games import GAMES, write_record


def outline_json(review_id: str, record: GameRecord, is_practice: bool) -> Json:
    rules = record.rules
    game = GAMES[rules.preset]
    title = game.presets[rules.preset].title
    return {
        "id": review_id,
        "game": game.name,
        "rules": str(rules),
        "title": title,
        "options": rules.options,
        "practice": is_practice,
        **game.coach().outline(record),
    }


def with_short_names(record: GameRecord) -> GameRecord:
    """The record for the coach's sentences, in which a page names a CPU without its level."""
    return record._replace(names=tuple(map(without_level, record.names)))


def record_text(record: GameRecord, is_practice: bool) -> str:
    """A record that gives this same review wherever it is sent."""
    return write_record(record._replace(headers=record.headers | ({"practice": "yes"} if is_practice else {})))


def positions_json(record: GameRecord, hand: int, seat: int) -> Sequence[Json]:
    """A hand as a seat saw it: before each play, and at its end."""
    _check_hand(record, hand)
    _check_seat(record, seat)
    return GAMES[record.rules.preset].coach().positions(record, hand, seat)


def other_play_json(record: GameRecord, hand: int, ply: int, play: str) -> Json:
    _check_hand(record, hand)
    return GAMES[record.rules.preset].coach().position_after(record, hand, ply, play)


def against_json(record: GameRecord, hand: int, ply: int, play: str, best: str) -> Json:
    _check_hand(record, hand)
    coach = GAMES[record.rules.preset].coach()
    return {"why": coach.what_goes_wrong(with_short_names(record), hand, ply, play, best)}


def next_deal_json(record: GameRecord, hand: int, seat: int) -> Json:
    _check_hand(record, hand)
    _check_seat(record, seat)
    return GAMES[record.rules.preset].coach().next_deal(record, hand, seat)


def _check_seat(record: GameRecord, seat: int) -> None:
    if not 0 <= seat < len(record.names):
        raise InvalidError("no_such_seat", f"This game has seats 0 to {len(record.names) - 1}.")


def _check_hand(record: GameRecord, hand: int) -> None:
    if not 1 <= hand <= len(record.hands):
        raise InvalidError("no_such_hand", f"This game has hands 1 to {len(record.hands)}.")
