"""What `allfives review` prints, for any game. Each game's folder has a `review.py` with its `WORDS`."""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import groupby
from typing import Any, NamedTuple

from allfives.core.game import GameRecord, Json
from allfives.core.resigning import resigned_in_words
from allfives.core.review.findings import Decision, costliest, loss_in_words, totals
from allfives.core.review.split import Split, side_name
from allfives.games import listing_for
from allfives.reviews.events import says_practice

_WIDTH = 80
_LEAST_SHOWN = 0.001
"""A smaller loss would be printed as 0.0%."""
_PLAY_WIDTH = 13
_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class Review(NamedTuple):
    record: GameRecord
    outline: Json
    findings: Sequence[Any]
    splits: Sequence[Split | None]


class ReviewWords(NamedTuple):
    """What differs between the games."""

    scores: Callable[[Any], str]
    """What the scores are called under some rules."""
    luck: str
    """What luck is made of."""
    move: str
    """What a `ply` counts."""
    did: Callable[[str], str]
    """A move in the past tense."""
    before_hand: Callable[[Review, int], Iterable[str]] = lambda *_: ()
    """Lines under a hand's heading. Like the next, it is given the hand's number."""
    after_hand: Callable[[Review, int], Iterable[str]] = lambda *_: ()
    more_json: Callable[[Review], Json] = lambda _: {}
    if_nobody_is_known: Callable[[Review], Iterable[str]] = lambda _: ()
    mean_loss: Callable[[float], str] = "{:.1%}".format


def review_json(review: Review) -> Json:
    by_seat = enumerate(totals(review.findings, review.record.rules.players))
    return {
        "decisions": [finding for finding in review.findings if finding["kind"] == "decision"],
        "seats": [{**total, "known": _is_known(review, seat)} for seat, total in by_seat],
        "splits": review.splits,
        **_words_for(review.record).more_json(review),
    }


def review_in_words(review: Review) -> Iterator[str]:
    record, words = review.record, _words_for(review.record)
    yield _result(review, words) + " This was a practice game." * says_practice(record.headers)
    yield "Every percentage is of the chance to win the game."
    yield from _skill_and_luck([split for split in review.splits if split], record.rules.sides, words)
    yield ""
    yield from _seats(review, words)
    if not any(_is_known(review, seat) for seat in range(record.rules.players)):
        yield from words.if_nobody_is_known(review)
    if worst := costliest(review.findings):
        yield f"\nThe costliest {words.move}s"
    for decision in worst:
        place = f"Hand {decision['hand']}, {words.move} {decision['ply']}"
        yield f"  {place}: {record.names[decision['seat']]} {words.did(decision['play'])}"
        yield wrapped(f"Better by {loss_in_words(decision['loss'])}: {decision['best']}. {decision['why']}", "    ")
    yield from _hands(review, words)


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _words_for(record: GameRecord) -> ReviewWords:
    words: ReviewWords = import_module(f"allfives.terminal.{listing_for(record.rules.preset).folder}.review").WORDS
    return words


def _is_known(review: Review, seat: int) -> bool:
    return not (hands := review.outline["unknown_seats"]) or any(seat not in unknown for unknown in hands)


def _result(review: Review, words: ReviewWords) -> str:
    rules, winner = review.record.rules, review.outline["winner"]
    sides = [side_name(rules, review.record.names, side) for side in range(rules.sides)]
    outcome = "The game is not finished" if winner is None else f"{sides[winner]} won"
    if (seat := review.outline["resigned"]) is not None:
        outcome = f"{resigned_in_words(review.record.names[seat], review.outline['abandoned'])}, so {outcome}"
    scores = ", ".join(f"{side} {score}" for side, score in zip(sides, review.outline["scores"], strict=True))
    return f"{outcome}. {words.scores(rules)}: {scores}."


def _seats(review: Review, words: ReviewWords) -> Iterator[str]:
    names = review.record.names
    for seat, total in enumerate(totals(review.findings, len(names))):
        unknown = [str(number) for number, seats in enumerate(review.outline["unknown_seats"], 1) if seat in seats]
        if not _is_known(review, seat):
            yield f"{names[seat]}: not graded, as the tiles are not known"
            continue
        if choices := total["choices"]:
            average = words.mean_loss(total["loss"] / choices)
            yield f"{names[seat]}: gave up {average} per choice, in {choices} choice{'s' * (choices > 1)}"
        else:
            yield f"{names[seat]}: no choice to grade"
        if unknown:
            yield f"  Not graded: hand{'s' * (len(unknown) > 1)} {', '.join(unknown)}, as the tiles are not known."
        if plays := review.outline["stand_in_plays"][seat]:
            yield f"  Not graded: {plays} {words.move}{'s' * (plays > 1)} that a stand-in made for {names[seat]}."


def _hands(review: Review, words: ReviewWords) -> Iterator[str]:
    names = [name.ljust(max(map(len, review.record.names))) for name in review.record.names]
    choices = [each for each in review.findings if each["kind"] == "decision" and len(each["options"]) > 1]
    by_hand = {hand: list(some) for hand, some in groupby(choices, lambda each: each["hand"])}
    for hand in range(1, len(review.record.hands) + 1):
        some = by_hand.get(hand, [])
        width = max([_PLAY_WIDTH, *(len(_marked(each)) for each in some)])
        rows = (_row(each, names[each["seat"]], width) for each in some)
        if lines := [*words.before_hand(review, hand), *rows, *words.after_hand(review, hand)]:
            yield f"\nHand {hand}"
            yield from lines


def _skill_and_luck(splits: list[Split], sides: int, words: ReviewWords) -> Iterator[str]:
    for split in splits:
        yield "\n" + wrapped(split["sentence"])
        parts = f"Skill {_signed(split['skill'])}, luck {_signed(split['luck'])}"
        yield f"  {parts}: together {_signed(split['result'])}, from {split['start']:.0%} to {split['end']:.0%}"
    if splits:
        scaled = ", scaled down here to stay under 100%" * any(split["scaled"] for split in splits)
        skill = f"Skill is what the {'average ' * (sides > 2)}other side gave up, less what this side did{scaled}."
        luck = f"Luck is the rest: {words.luck}. {splits[0]['note']}"
        yield "\n" + wrapped(f"{skill} {luck}")


def _signed(change: float) -> str:
    return f"{change:+.0%}" if change else "0%"


def _marked(decision: Decision) -> str:
    return f"{decision['play']} {_MARKS.get(decision['grade'], '')}"


def _row(decision: Decision, name: str, width: int) -> str:
    chance = next(option["chance"] for option in decision["options"] if option["play"] == decision["play"])
    row = f"  {decision['ply']:2}. {name}  {_marked(decision):{width}} {chance:4.0%}  "
    if not decision["loss"]:
        return f"{row}best"
    if decision["loss"] < _LEAST_SHOWN:
        return f"{row}{decision['grade']}"
    return f"{row}{decision['grade']:10} {loss_in_words(decision['loss']):>5}  better: {decision['best']}"
