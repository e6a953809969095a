"""The coach as a table and a review use it. This module is the game's `core.game.Coach`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, cast

from allfives.core.acts import mark_steps
from allfives.core.errors import InvalidError, refusing
from allfives.core.game import GameRecord, Json
from allfives.core.records import stand_ins
from allfives.core.records.endings import as_played, resigner, was_abandoned
from allfives.core.review import split
from allfives.core.review.odds import Odds
from allfives.core.review.outline import outline_of
from allfives.core.shuffle import new_secret, shuffle
from allfives.games.texas42 import kernel
from allfives.games.texas42.acts import acts_in
from allfives.games.texas42.coach.aids import aids as aids
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.review import contracts
from allfives.games.texas42.coach.review.edition import edition as current_edition
from allfives.games.texas42.coach.review.shapes import Texas42Finding
from allfives.games.texas42.coach.review.split import plain_odds
from allfives.games.texas42.records import game_in, laid_down
from allfives.games.texas42.rules import Hand, View
from allfives.games.texas42.rules.lay_down import is_played_out
from allfives.games.texas42.shapes import Texas42Position
from allfives.games.texas42.views import position_of


def import_all() -> None:
    from allfives.games.texas42.coach import hints  # noqa: F401
    from allfives.games.texas42.coach.review import hand_review, odds  # noqa: F401


def hint(view: View, names: Sequence[str]) -> Json:
    kernel.prepare()
    from allfives.games.texas42.coach import hints

    return hints.hint(view, names)


def outline(record: GameRecord) -> Json:
    game = game_in(record)
    return {
        **outline_of(game, record, _stand_in_moves(record).values()),
        "plays": [len(hand.history) for hand in game.hands],
        "missed": None,
        "hands": [contracts.outline_of(hand, record.names, was_abandoned(record)) for hand in game.hands],
    }


def findings(record: GameRecord, hand: int, seed: int = 0) -> Iterator[Texas42Finding]:
    kernel.prepare()
    from allfives.games.texas42.coach.review import hand_review

    ungraded = {ply for number, ply in _stand_in_moves(record) if number == hand}
    played, step = record.hands[hand - 1].before_resigning(), laid_down.steps_in(record.headers).get(hand)
    # The header may have outlived a lay-down that was taken back.
    if step is not None and is_played_out(played, step):
        ungraded.update(range(step + 1, len(played.history) + 1))
    return hand_review.review(played, hand, record.names, seed, ungraded)


def edition(record: GameRecord) -> str:
    return current_edition()


def odds(record: GameRecord, seed: int = 0) -> Json | None:
    if plain_odds(game := game_in(as_played(record))):
        return None
    kernel.prepare()
    from allfives.games.texas42.coach.review.odds import odds_of

    return odds_of(game, seed)


def splits(record: GameRecord, findings: Sequence[Any], odds: Json | None) -> Sequence[Json | None]:
    game, stood_in = game_in(as_played(record)), set(_stand_in_moves(record).values())
    known = cast(Odds | None, odds) or plain_odds(game)
    return split.splits(game, record.names, findings, known, stood_in, {}, resigner(record) is not None)


def positions(record: GameRecord, hand: int, seat: int) -> list[Texas42Position]:
    """A seat whose tiles are not known gets what a spectator sees."""
    stood_in = stand_ins.acts_by_hand(record.hands, record.headers, acts_in).get(hand, ())
    found = [_position(moment, seat, record.names) for moment in record.hands[hand - 1].moments()]
    for position in found:
        mark_steps(position["history"], (act for act in stood_in if act.step < len(position["history"])))
    return found


def position_after(record: GameRecord, hand: int, ply: int, play: str) -> Texas42Position:
    before, seat = _turn_at(record, hand, ply)
    with refusing("illegal_play"):
        return _position(before.apply(play), seat, record.names)


def what_goes_wrong(record: GameRecord, hand: int, ply: int, play: str, best: str) -> str:
    before, seat = _turn_at(record, hand, ply)
    with refusing("illegal_play"):
        tried, better = (before.apply(each).history[-1].move for each in (play, best))
    view = before.view(seat)
    if tried in equal_moves(view)[better]:
        raise InvalidError("illegal_play", "Those two moves come to the same.")
    kernel.prepare()
    from allfives.games.texas42.coach import reasons

    return reasons.what_goes_wrong(view, record.names, tried, better, 0)


def next_deal(record: GameRecord, hand: int, seat: int) -> Texas42Position:
    game = game_in(record._replace(hands=record.hands[:hand]))
    with refusing("no_such_hand"):
        return position_of(game.deal(shuffle(game.rules, new_secret(None), hand + 1)).hand, seat, record.names)


def _stand_in_moves(record: GameRecord) -> dict[tuple[int, int], int]:
    return stand_ins.seats_of_moves(stand_ins.acts_by_hand(record.hands, record.headers, acts_in))


def _position(hand: Hand, seat: int, names: Sequence[str]) -> Texas42Position:
    """What an unknown seat holds in a `Hand` is only a guess, so it is left out of the result."""
    position = position_of(hand, None if seat in hand.unknown_seats else seat, names)
    if result := position["result"]:
        for unknown in hand.unknown_seats:
            result["dealt"][unknown], result["hands"][unknown] = [], []
    return position


def _turn_at(record: GameRecord, hand: int, ply: int) -> tuple[Hand, int]:
    """The hand before one of its moves, and the seat that made it."""
    played: Hand = record.hands[hand - 1]
    if not 1 <= ply <= len(played.history):
        raise InvalidError("no_such_play", f"Hand {hand} has no move with that number.")
    if (seat := played.history[ply - 1].seat) in played.unknown_seats:
        raise InvalidError("illegal_play", f"The record does not give the tiles of {record.names[seat]}.")
    return next(islice(played.moments(), ply - 1, None)), seat
