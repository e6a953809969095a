"""Finding positions with a sure answer, in hands that the net plays against itself. This is the slow step."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, TypedDict

from allfives.core.puzzles import id_of
from allfives.core.review.findings import Option
from allfives.games.texas42.coach import grading
from allfives.games.texas42.coach.puzzles.catalog import part_of
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.kernel.engine import Effort, Estimate
from allfives.games.texas42.players import strong
from allfives.games.texas42.players.protocol import request_of
from allfives.games.texas42.rules import PASS, Bid, Game, Hand, Move, Rules, Trump, View
from allfives.games.texas42.rules.moves import MARK
from scripts.puzzles.checkpoint import carried_on
from scripts.puzzles.texas42.candidates import Ranking, is_a_bid, sure_answers
from scripts.puzzles.texas42.selection import WANTED
from scripts.puzzles.texas42.shortcuts import by_rules_of_thumb, longest_suit, suit_length
from scripts.puzzles.texas42.themes import most_tempting, question_of

SEARCH = Effort(work=Effort().work, prunes=False)
"""An answer must pass this twice, on different deals."""
_GLANCE = Effort(work=Effort().work // 4, prunes=False)

_STRAIGHT = Rules.parse("texas-42")
_WITH_NELLO = [Rules.parse("texas-42 nello=yes"), Rules.parse("social-42")]
_SCORES = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6]
_NET_LEAD = 0.06
"""The net rates a wrong move lower by this share of the hand, or the turn is not searched."""
_MOST_A_PASS_LOSES = 0.12
"""A hand on which a pass loses more is too good to be a puzzle."""
_FEWEST_BIDS_TO_PASS_UP = 6
"""Over a higher bid than this allows, a pass is nearly always right."""
_QUOTA, _QUOTA_FOR_A_SIDE = 0.4, 0.25
"""As shares of a theme's puzzles. It has four quotas, as the answer goes either way and `medium` finds it or not."""
_FOR_BOTH_SIDES = ("leading", "taking", "count", "keeping")
"""These have four for making and four for setting, or the bidders' clearer choices would fill them."""
_QUOTA_FOR_MARKS = 5
"""Bids of marks and nello as trump are counted apart for the same reason."""


class Found(TypedDict):
    id: str
    position: dict[str, Any]
    answers: list[str]
    options: list[Option]
    quota: str


def mine(hands: int, checkpoint: Path) -> list[Found]:
    """The positions in the first `hands` hands."""
    found: list[Found] = []
    counts: Counter[str] = Counter()
    for new in filter(None, carried_on(checkpoint, hands, lambda seed: _search_hand(seed, counts))):
        found.append(new)
        counts[new["quota"]] += 1
    return found


def _search_hand(seed: int, counts: Counter[str]) -> Found | None:
    """One position at most, so that no two are alike, and none shows another's answer in its history."""
    Random(seed).shuffle(turns := list(_turns(seed)))
    return next(filter(None, (_examine(*each, counts) for each in turns)), None)


def _turns(seed: int) -> Iterator[tuple[View, dict[Move, float]]]:
    """The turns of one hand that offer a choice, with the net's worth of each move.

    Nello is rare, so half the hands allow it. Few of those are used for anything else, as straight 42 is the default.
    """
    random, rules = Random(seed), _WITH_NELLO[seed // 2 % 2] if seed % 2 else _STRAIGHT
    dealt = Game.new(rules, seed=seed).hand
    hand = Hand.start(rules, dealt.deal, dealt.shaker, random.choices(_SCORES, k=2))
    is_wanted, turns = rules == _STRAIGHT or random.random() < 0.1, []
    while hand.turn is not None:
        if hand.trump and not (is_wanted or hand.trump.is_nello):
            return
        view = hand.view(hand.turn)
        worths = engine.instant(view) if len(view.legal) > 1 else {view.legal[0]: 0.0}
        if len(worths) >= 3 and (view.stage != "bid" or PASS in worths):
            turns.append((view, worths))
        hand = hand.apply(max(worths, key=worths.__getitem__))
    yield from turns if hand.trump or is_wanted else ()


def _examine(view: View, worths: dict[Move, float], counts: Counter[str]) -> Found | None:
    """Put a turn through each test, cheapest first."""
    best = max(worths.values())
    likely = sorted((move for move in worths if best - worths[move] < _NET_LEAD), key=worths.__getitem__, reverse=True)
    if not _open_quota(view, likely, sorted(worths, key=worths.__getitem__, reverse=True), counts):
        return None
    glance = engine.rank(view, 0, _GLANCE)
    if not _open_quota(view, sure_answers([glance], share=0.8, errors=0), list(glance), counts):
        return None
    if not sure_answers(rankings := [engine.rank(view, 1, SEARCH)]):
        return None
    rankings.append(engine.rank(view, 2, SEARCH))
    ranking, answers = _pooled(rankings), sure_answers(rankings)
    if not (quota := _open_quota(view, [move for move in ranking if move in answers], list(ranking), counts)):
        return None
    first = strong.preferred(view, {move: ranking[move] for move in ranking if move in answers})
    if is_a_bid(first) and ranking[first].chance - ranking[PASS].chance > _MOST_A_PASS_LOSES:
        return None
    accepted = [str(move) for move in sorted(view.legal, key=lambda move: move != first) if move in answers]
    position, options = request_of(view), grading.options_of(view, ranking)
    return Found(id=id_of(position), position=position, answers=accepted, options=options, quota=quota)


def _open_quota(view: View, answers: list[Move], ranked: list[Move], counts: Counter[str]) -> str | None:
    """The quota that the position would count towards. None if that is full, or if it would make a poor puzzle."""
    wrong = [move for move in ranked if move not in answers]
    if not (answers and wrong and _is_a_question(view, answers, wrong)):
        return None
    rival, part = most_tempting(view, wrong), part_of(view)
    question, *others = {question_of(view, each, rival) for each in answers}
    if others:
        return None
    if _is_for_marks(answers[0]):
        quota, size = f"{question.theme} for marks", float(_QUOTA_FOR_MARKS)
    else:
        quota = f"{part} {question.theme} {question.is_yes} {by_rules_of_thumb(view) in answers}"
        size = WANTED[question.theme] * (_QUOTA_FOR_A_SIDE if question.theme in _FOR_BOTH_SIDES else _QUOTA)
    return quota if counts[quota] < size else None


def _is_for_marks(move: Move) -> bool:
    return move.points >= MARK if isinstance(move, Bid) else isinstance(move, Trump) and move.is_nello


def _is_a_question(view: View, answers: list[Move], wrong: list[Move]) -> bool:
    """Whether a wrong move tempts, and the theme's question is all that the solver must answer."""
    if answers == [PASS]:
        looks_good = suit_length(view, longest_suit(view)) + sum(tile.is_double for tile in view.hand) >= 5
        return looks_good and len(wrong) >= _FEWEST_BIDS_TO_PASS_UP
    if view.stage == "bid":
        least = next(filter(is_a_bid, view.legal))
        return PASS in wrong and (least in answers or all(map(_is_for_marks, answers)))
    if isinstance(answer := answers[0], Trump):
        longest = max(suit_length(view, each) for each in wrong if isinstance(each, Trump))
        return len(answers) == 1 and longest >= max(3, suit_length(view, answer) - 1)
    return len(wrong) >= max(2, len(answers))


def _pooled(rankings: list[Ranking]) -> Ranking:
    """As one search on the deals of them all."""
    means = {move: Estimate(*map(mean, zip(*(each[move] for each in rankings), strict=True))) for move in rankings[0]}
    order = sorted(means, key=lambda move: -means[move].chance)
    scale = len(rankings) ** -0.5
    return {move: means[move]._replace(error=means[move].error * scale * (move != order[0])) for move in order}
