"""The fields of a review's outline that every game fills in the same way."""

from collections import Counter
from collections.abc import Iterable

from allfives.core.game import GameRecord, Json
from allfives.core.records.endings import resigner, was_abandoned
from allfives.core.review.odds import ReviewedGame
from allfives.core.shapes import sitters


def outline_of(game: ReviewedGame, record: GameRecord, stood_in: Iterable[int]) -> Json:
    """`stood_in` has the seat of each play that a stand-in made."""
    plays, names = Counter(stood_in), record.names
    return {
        "seats": sitters(game.rules, names),
        "scores": list(game.scores),
        "winner": game.winner,
        "resigned": resigner(record),
        "abandoned": was_abandoned(record),
        "stand_in_plays": [plays[seat] for seat in range(len(names))],
        "unknown_seats": [sorted(hand.unknown_seats) for hand in game.hands],
    }
