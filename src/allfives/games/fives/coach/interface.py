"""The coach as a table and a review use it. This module is the game's `core.game.Coach`."""

from collections.abc import Iterator, Sequence
from typing import cast

from allfives.core.acts import mark_steps
from allfives.core.errors import InvalidError, refusing
from allfives.core.game import GameRecord, Json
from allfives.core.records.endings import as_played, resigner
from allfives.core.records.stand_ins import acts_by_hand
from allfives.core.review.findings import Finding
from allfives.core.review.odds import Odds
from allfives.core.review.outline import outline_of
from allfives.core.shuffle import draw_lot, new_secret, shuffle
from allfives.games.fives import kernel
from allfives.games.fives.acts import acts_in, stand_in_plays
from allfives.games.fives.coach import deductions
from allfives.games.fives.coach.review import split
from allfives.games.fives.coach.review.edition import edition_under
from allfives.games.fives.records import game_in
from allfives.games.fives.rules import Hand, Laid, View, scoring
from allfives.games.fives.rules.game import replay_hand
from allfives.games.fives.rules.layout import equal_plays, last_play
from allfives.games.fives.rules.plays import as_play
from allfives.games.fives.shapes import Position
from allfives.games.fives.views import position_of


def import_all() -> None:
    from allfives.games.fives.coach import hints  # noqa: F401
    from allfives.games.fives.coach.review import game_review, odds  # noqa: F401


def hint(view: View, names: Sequence[str]) -> Json:
    kernel.prepare()
    from allfives.games.fives.coach import hints

    found = hints.hint(view, names)
    return {"play": str(found.play), "why": found.why}


def aids(view: View) -> Json:
    return {
        "unseen": sorted(map(str, deductions.unseen(view)), reverse=True),
        "lacks": [sorted(deductions.lacks(view, each), reverse=True) for each in range(view.rules.players)],
    }


def outline(record: GameRecord) -> Json:
    game, missed = game_in(record), [0] * len(record.names)
    for step in (step for hand in game.hands for step in hand.history):
        missed[step.seat] += scoring.worth(game.rules, step.count) if isinstance(step, Laid) and step.missed else 0
    return {
        **outline_of(game, record, stand_in_plays(game.hands, record.headers).values()),
        "plays": [sum(isinstance(step, Laid) for step in hand.history) for hand in game.hands],
        "missed": missed if game.rules.claims == "muggins" else None,
    }


def findings(record: GameRecord, hand: int, seed: int = 0) -> Iterator[Finding]:
    kernel.prepare()
    from allfives.games.fives.coach.review import game_review

    so_far = game_in(record._replace(hands=(*record.hands[: hand - 1], record.hands[hand - 1].before_resigning())))
    ungraded = stand_in_plays(so_far.hands, record.headers)
    return game_review.review(so_far, record.names, seed, first_hand=hand, ungraded=ungraded)


def edition(record: GameRecord) -> str:
    return edition_under(game_in(record).rules)


def odds(record: GameRecord, seed: int = 0) -> Json | None:
    if split.plain_odds(game := game_in(as_played(record))):
        return None
    kernel.prepare()
    from allfives.games.fives.coach.review.odds import odds_of

    return odds_of(game, seed)


def splits(record: GameRecord, findings: Sequence[Finding], odds: Json | None) -> Sequence[Json | None]:
    stood_in = set(stand_in_plays(record.hands, record.headers).values())
    game, is_given_up = game_in(as_played(record)), resigner(record) is not None
    return split.splits(game, record.names, findings, cast(Odds | None, odds), stood_in, is_given_up)


def positions(record: GameRecord, hand: int, seat: int) -> list[Position]:
    """A seat whose tiles are not known gets what a spectator sees."""
    stood_in, found = set(acts_by_hand(record.hands, record.headers, acts_in).get(hand, ())), []
    for moment, _ in replay_hand(game_in(record), hand):
        found.append(position_of(moment.view(None if seat in moment.unknown_seats else seat), record.names, moment))
        mark_steps(found[-1]["history"], stood_in.intersection(acts_in(moment)))
    return found


def position_after(record: GameRecord, hand: int, ply: int, play: str) -> Position:
    before, seat = _turn_at(record, hand, ply)
    with refusing("illegal_play"):
        after = before.apply(as_play(play))
    return position_of(after.view(seat), record.names, after)


def what_goes_wrong(record: GameRecord, hand: int, ply: int, play: str, best: str) -> str:
    before, seat = _turn_at(record, hand, ply)
    with refusing("illegal_play"):
        tried, better = (last_play(before.apply(as_play(each)).layout) for each in (play, best))
    tried, better = (equal_plays(before.layout, each)[0] for each in (tried, better))
    if tried == better:
        raise InvalidError("illegal_play", "Those two plays come to the same.")
    kernel.prepare()
    from allfives.games.fives.coach import reasons

    return reasons.what_goes_wrong(before.view(seat), tried, better, record.names)


def next_deal(record: GameRecord, hand: int, seat: int) -> Position:
    game = game_in(record._replace(hands=record.hands[:hand]))
    source = game.rules, new_secret(None), hand + 1
    with refusing("no_such_hand"):
        start = Hand.start(game.rules, shuffle(*source), game.hand, draw_lot(*source))
    return position_of(start.view(seat), record.names, start)


def _turn_at(record: GameRecord, hand: int, ply: int) -> tuple[Hand, int]:
    """The hand before one of its plays, and the seat that made it."""
    for at, (before, laid) in enumerate(replay_hand(game_in(record), hand), 1):
        if laid and at == ply:
            if laid.seat in before.unknown_seats:
                raise InvalidError("illegal_play", f"The record does not give the tiles of {record.names[laid.seat]}.")
            return before, laid.seat
    raise InvalidError("no_such_play", f"Hand {hand} has no play with that number.")
