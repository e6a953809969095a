"""Advice on a position that a player describes. This module is the game's `core.game.Advisor`."""

from typing import NotRequired

from allfives.core.errors import IllegalPlayError, refusing
from allfives.core.game import Json
from allfives.core.review.findings import Option
from allfives.core.shapes import Shape
from allfives.core.speech import capital
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach.bidding import TrumpTable, trump_table
from allfives.games.texas42.coach.typed_position import NAMES, Part, PositionError, Typed, hand_of, read_position
from allfives.games.texas42.rules import Hand, Rules
from allfives.games.texas42.shapes import Texas42Position
from allfives.games.texas42.views import position_of

_LONGER = 4
"""Every move's chance is shown, so the search drops none, and does this many times the work of a hint."""


class Texas42Described(Shape):
    """A position that is still being put together, with its parts as allfives writes them."""

    hand: list[str]
    bids: list[str]
    trump: str | None
    """What follows `trump` in its move."""
    played: list[str]
    position: Texas42Position | None
    """Null while there is a problem."""
    problem: str | None
    """Why no advice can be given yet."""
    part: Part | None
    """What that problem is about."""


class Texas42Advice(Shape):
    position: Texas42Position
    options: list[Option]
    """The bids, trumps or tiles, best first."""
    why: str
    """Why the first is the best."""
    trumps: NotRequired[TrumpTable]
    """While bidding or naming trump."""


def describe(asked: Json) -> Texas42Described:
    typed = _read(asked)
    described: Texas42Described = {
        "hand": [*map(str, typed.hand)],
        "bids": [*map(str, typed.bids)],
        "trump": typed.trump.name if typed.trump else None,
        "played": [*map(str, typed.played)],
        "position": None,
        "problem": None,
        "part": None,
    }
    try:
        described["position"] = position_of(hand_of(typed), 0, NAMES)
    except PositionError as error:
        described["problem"], described["part"] = f"{capital(str(error))}.", error.part
    return described


def check(asked: Json) -> Hand:
    with refusing("bad_position"):
        return hand_of(_read(asked))


def advise(hand: Hand, seed: int = 0) -> Texas42Advice:
    """Only seat 0's view of `hand` is read."""
    kernel.prepare()
    from allfives.games.texas42.coach import grading, hints
    from allfives.games.texas42.kernel import engine

    view, seed = hand.view(0), seed % 2**62
    effort = engine.Effort(work=_LONGER * engine.Effort().work, prunes=False)
    ranking = grading.best_first(view, engine.rank(view, seed, effort))
    best = next(iter(ranking))
    advice: Texas42Advice = {
        "position": position_of(hand, 0, NAMES),
        "options": grading.options_of(view, ranking),
        "why": hints.why_best(view, NAMES, ranking, best, seed, is_shown=True),
    }
    if view.stage != "play":
        advice["trumps"] = trump_table(view, best)
    return advice


def _read(asked: Json) -> Typed:
    with refusing("bad_rules"):
        rules = Rules.parse(asked["rules"], asked.get("players"))
    with refusing("bad_position"):
        if other := next((name for name in ("table", "held", "lacks") if asked.get(name)), None):
            raise IllegalPlayError(f'a position of Texas 42 has no "{other}"; it has "bids", "trump" and "played"')
        hand, bids, trump, played = (asked.get(name) or "" for name in ("hand", "bids", "trump", "played"))
        return read_position(rules, hand, bids, trump, played, asked.get("scores"))
