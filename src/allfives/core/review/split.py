"""A side's result, split into skill and luck that add up to it, and the sentence that says so.

Skill is what the other sides gave up, less what this side gave up. Luck is all the rest. See docs/coach-method.md.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from allfives.core.game import GameRules
from allfives.core.review.findings import Finding, totals
from allfives.core.review.odds import Odds, ReviewedGame
from allfives.core.shapes import Shape

# In hundredths of the chance to win, as are all whole numbers below.
EVEN = 3
"""A smaller figure is described as even."""
_CLEARLY_MORE = 10
_LARGEST = 99
"""Losses are summed over a game and can pass 100, which no change in a chance can."""
_EXACT = 0.6
"""Skill is not scaled while it takes no more than this share of the room that the limit leaves."""
_GIVEN_UP = "The figures stop where the game was given up, which counts as neither skill nor luck."


class Split(Shape):
    """A side's result. The figures are whole hundredths of the chance to win, and `skill + luck` is `result`."""

    start: float
    end: float
    """1 for the winner, 0 for a loser, and in an unfinished or resigned game the chance where play stops."""
    result: float
    """`end - start`."""
    skill: float
    luck: float
    """All that is not skill: the deals, any draws, how the hidden tiles lay, and whatever is not graded."""
    scaled: bool
    """Whether skill was scaled down, so that no figure passes 0.99."""
    sentence: str
    words: str
    """The sentence without the side's names, with which it begins."""
    note: str
    """What is not graded and how that affects the figures, or nothing."""


class _Causes(NamedTuple):
    """How a side's skill and luck are named, each when it hurt and when it helped."""

    skill: tuple[str, str]
    luck: tuple[str, str]
    is_all_graded: bool


def splits(
    game: ReviewedGame,
    names: Sequence[str],
    findings: Sequence[Finding],
    odds: Odds | None,
    stood_in: Collection[int],
    also_ungraded: Mapping[str, Collection[int]],
    is_given_up: bool = False,
) -> list[Split | None]:
    """By side. It is None for a side whose tiles are not known.

    `stood_in` has the seats that a stand-in played for, and `also_ungraded` those that did something else which has no
    grade, by what that was. With `is_given_up`, `game` is a resigned game as it stood just before.
    """
    rules = game.rules
    seats = [[seat for seat in range(rules.players) if rules.side(seat) == side] for side in range(rules.sides)]
    by_seat = totals(findings, rules.players)
    losses = [100 * sum(by_seat[seat]["loss"] for seat in side) for side in seats]
    # What one of several opponents gives up is shared by all the other sides.
    edges = [(sum(losses) - own) / (rules.sides - 1) - own for own in losses]
    spans = {
        side: (round(100 * start), round(100 * end))
        for side, (start, end) in enumerate(zip(odds["start"], odds["end"], strict=True) if odds else ())
        if start is not None and end is not None and any(is_known(game, seat) for seat in seats[side])
    }
    # One factor serves all sides, so that their skills still cancel out.
    factor = min((_share_kept(edges[side], end - start) for side, (start, end) in spans.items()), default=1.0)
    unknown = {seat for hand in game.hands for seat in hand.unknown_seats}
    ungraded = {"plays from tiles that are not known": unknown, "a stand-in’s plays": stood_in, **also_ungraded}
    partial = {rules.side(seat) for some in ungraded.values() for seat in some}

    def split_of(side: int) -> Split:
        (start, end), skill = spans[side], round(edges[side] * factor)
        causes = _causes(side in partial, bool(partial - {side}), rules.sides)
        outcome, note = _outcome(game, side, start, end), _note([what for what, some in ungraded.items() if some])
        if any(is_known(game, seat) for seat in range(rules.players) if rules.side(seat) != side):
            words = _words(outcome, end - start, skill, causes)
        else:
            words = _words_alone(outcome, round(losses[side]), rules.sides)
            note = f"With no opponent graded, skill is measured against perfect play, so 0% is the best. {note}"
        if is_given_up:
            note = f"{_GIVEN_UP} {note}".strip()
        return Split(
            start=start / 100,
            end=end / 100,
            result=(end - start) / 100,
            skill=skill / 100,
            luck=(end - start - skill) / 100,
            scaled=skill != round(edges[side]),
            sentence=f"{side_name(rules, names, side)} {words}",
            words=words,
            note=note,
        )

    return [split_of(side) if side in spans else None for side in range(rules.sides)]


def side_name(rules: GameRules, names: Sequence[str], side: int) -> str:
    return " and ".join(names[seat] for seat in range(rules.players) if rules.side(seat) == side)


def is_known(game: ReviewedGame, seat: int) -> bool:
    """Whether the record gives the seat's tiles in any hand."""
    return not game.hands or any(seat not in hand.unknown_seats for hand in game.hands)


def _share_kept(edge: float, result: int) -> float:
    """How much of an edge is shown as skill. It is all of it, until skill or luck would come near the limit."""
    limit = max(_LARGEST, abs(result))
    room = limit - abs(result) if edge * result < 0 else limit
    exact, rest = _EXACT * room, (1 - _EXACT) * room
    if abs(edge) <= exact:
        return 1.0
    return (exact + rest * math.tanh((abs(edge) - exact) / rest)) / abs(edge) if room else 0.0


def _note(ungraded: Sequence[str]) -> str:
    return f"Here luck also includes what is not graded: {' and '.join(ungraded)}." if ungraded else ""


def _causes(is_own_partial: bool, is_theirs_partial: bool, sides: int) -> _Causes:
    """Play is compared only if all of it is graded. Mistakes that have no grade may be what looks like luck."""
    if not (is_own_partial or is_theirs_partial):
        return _Causes(("costlier mistakes", "better play"), ("bad luck", "good luck"), True)
    theirs = "the other side’s" if sides == 2 else "the others’"
    bad = "bad luck or mistakes that are not graded" if is_own_partial else "bad luck"
    good = f"good luck or {theirs} ungraded mistakes" if is_theirs_partial else "good luck"
    return _Causes(("some costly play", f"{theirs} costly play"), (bad, good), False)


def _outcome(game: ReviewedGame, side: int, start: int, end: int) -> str:
    """Here and below every verb is in the past tense, so that it may follow one name, two names or "You"."""
    if game.winner is not None:
        return "won" if side == game.winner else "lost"
    if abs(end - start) >= EVEN:
        return f"{'rose' if end > start else 'fell'} from {_a_chance(start)} to {end}%"
    return f"stayed at about {_a_chance(end)}"


def _words_alone(outcome: str, loss: int, sides: int) -> str:
    """For a side with no graded opponent. Its skill cannot be positive, so no cause of the result is named."""
    amount = "almost nothing" if loss < EVEN else f"{'only ' * (loss < _CLEARLY_MORE)}{loss}% in all"
    theirs = "the other side’s" if sides == 2 else "the others’"
    return f"{outcome}, and gave up {'a great deal' if loss > _LARGEST else amount}; {theirs} play cannot be graded."


def _words(outcome: str, result: int, skill: int, causes: _Causes) -> str:
    luck = result - skill
    skill_words, luck_words = causes.skill[skill > 0], causes.luck[luck > 0]
    if max(abs(skill), abs(luck)) < EVEN or (abs(result) < EVEN and skill * luck >= 0):
        return f"{outcome}, and neither play nor luck changed much."
    if abs(result) < EVEN:
        return f"{outcome}: {skill_words} and {luck_words} cancelled out."
    if abs(skill) < EVEN:
        return f"{outcome} through {luck_words}{', with the play about even' * causes.is_all_graded}."
    if abs(luck) < EVEN:
        return f"{outcome} through {skill_words}, with the luck about even."
    more, less = (skill_words, luck_words) if abs(skill) > abs(luck) else (luck_words, skill_words)
    if skill * luck < 0:
        return f"{outcome} through {more}, despite {less}."
    if abs(abs(skill) - abs(luck)) < min(_CLEARLY_MORE, abs(result) / 4):
        return f"{outcome} through {skill_words} and {luck_words}, in about equal parts."
    return f"{outcome} mostly through {more}, and partly through {less}."


def _a_chance(percent: int) -> str:
    return f"{'an' if percent in (11, 18) or str(percent).startswith('8') else 'a'} {percent}% chance"
