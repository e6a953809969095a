"""Formats a review as plain text, for `allfives review`."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from allfives.core.review.findings import Decision, Finding, costliest, loss_in_words, totals
from allfives.games.fives.acts import stand_in_plays
from allfives.games.fives.coach.review.split import Split, is_known, side_name
from allfives.games.fives.records import Record
from allfives.games.fives.rules import Game
from allfives.reviews.events import says_practice

_WIDTH = 80
_LEAST_SHOWN = 0.001
"""A smaller loss would be printed as 0.0%."""
_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def review_in_words(record: Record, findings: list[Finding], splits: list[Split | None]) -> Iterator[str]:
    game, names = record.game, record.names
    yield _result(game, names) + " This was a practice game." * says_practice(record.headers)
    yield "Every percentage is of the chance to win the game."
    yield from _skill_and_luck([split for split in splits if split], game.rules.sides)
    yield ""
    stood_in = Counter(stand_in_plays(game.hands, record.headers).values())
    for seat, total in enumerate(totals(findings, game.rules.players)):
        unknown = [str(number) for number, hand in enumerate(game.hands, 1) if seat in hand.unknown_seats]
        if not is_known(game, seat):
            yield f"{names[seat]}: not graded, as the tiles are not known"
            continue
        if choices := total["choices"]:
            average = total["loss"] / choices
            yield f"{names[seat]}: gave up {average:.1%} per choice, in {choices} choice{'s' * (choices > 1)}"
        else:
            yield f"{names[seat]}: no choice to grade"
        if unknown:
            yield f"  Not graded: hand{'s' * (len(unknown) > 1)} {', '.join(unknown)}, as the tiles are not known."
        if plays := stood_in[seat]:
            yield f"  Not graded: {plays} play{'s' * (plays > 1)} that a stand-in made for {names[seat]}."
    if worst := costliest(findings):
        yield "\nThe costliest plays"
    for decision in worst:
        yield f"  Hand {decision['hand']}, play {decision['ply']}: {names[decision['seat']]} played {decision['play']}"
        better = f"Better by {loss_in_words(decision['loss'])}: {decision['best']}. {decision['why']}"
        yield _wrapped(better, "    ")
    hand = 0
    for finding in findings:
        if finding["kind"] == "decision" and len(finding["options"]) > 1:
            if finding["hand"] != hand:
                yield f"\nHand {(hand := finding['hand'])}"
            yield _row(finding, names[finding["seat"]].ljust(max(map(len, names))))


def _result(game: Game, names: Sequence[str]) -> str:
    sides = [side_name(game.rules, names, side) for side in range(game.rules.sides)]
    outcome = "The game is not finished" if game.winner is None else f"{sides[game.winner]} won"
    scores = ", ".join(f"{side} {score}" for side, score in zip(sides, game.scores, strict=True))
    return f"{outcome}. {'Holes' if game.rules.pegging else 'Scores'}: {scores}."


def _skill_and_luck(splits: list[Split], sides: int) -> Iterator[str]:
    for split in splits:
        yield "\n" + _wrapped(split["sentence"])
        parts = f"Skill {_signed(split['skill'])}, luck {_signed(split['luck'])}"
        yield f"  {parts}: together {_signed(split['result'])}, from {split['start']:.0%} to {split['end']:.0%}"
    if splits:
        scaled = ", scaled down here to stay under 100%" * any(split["scaled"] for split in splits)
        skill = f"Skill is what the {'average ' * (sides > 2)}other side gave up, less what this side did{scaled}."
        luck = f"Luck is the rest: the deals, the draws and how the hidden tiles lay. {splits[0]['note']}"
        yield "\n" + _wrapped(f"{skill} {luck}")


def _signed(change: float) -> str:
    return f"{change:+.0%}" if change else "0%"


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _row(decision: Decision, name: str) -> str:
    chance = next(option["chance"] for option in decision["options"] if option["play"] == decision["play"])
    play = f"{decision['play']} {_MARKS.get(decision['grade'], '')}"
    row = f"  {decision['ply']:2}. {name}  {play:13} {chance:4.0%}  "
    if not decision["loss"]:
        return f"{row}best"
    if decision["loss"] < _LEAST_SHOWN:
        return f"{row}{decision['grade']}"
    return f"{row}{decision['grade']:10} {loss_in_words(decision['loss']):>5}  better: {decision['best']}"
