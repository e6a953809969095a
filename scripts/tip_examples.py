"""Choose the strategy lessons' example positions, and write their sentences to strategy.json. Figures are not touched.

Run it as `python -m scripts.tip_examples`. An example that still shows its claim is kept, so after a change to the
coach's sentences this takes seconds. With `--anew`, as after new weights, every example is searched for again.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any

from allfives import CPU, Game, Play, View
from allfives.core.review.findings import Option
from allfives.games.fives import kernel
from allfives.games.fives.coach import grading, reasons
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.review.game_review import options_of
from allfives.games.fives.coach.strategy import measurements
from allfives.games.fives.kernel import engine
from allfives.games.fives.players.protocol import request_of
from allfives.games.fives.players.requests import view_of
from allfives.games.fives.rules.hand import Hand
from scripts.puzzles.fives.mining import is_clear
from scripts.puzzles.fives.wording import why_not
from scripts.tip_claims import CLAIMS, NEITHER, Division, Pair, favourites
from scripts.tip_showing import SHOWING

GAMES = 6000
"""The most games searched for one example."""
CANDIDATES = 2
SEARCH = engine.Effort(precision=0.003)
LEAD, ERRORS = 0.015, 4
MOST_LAID = 13  # so that a phone shows them all
THEMES = {"score": "deny", "own-five": "deny", "fish": "keep-a-play", "round": "block"}
"""The theme for the coach's reason where a claim fails."""


def self_play(seed: int) -> list[Hand]:
    """Every turn of a two-player game of `hard` against itself."""
    game, cpu, turns = Game.new("all-fives", seed=seed), CPU("hard"), []
    while (turn := game.turn) is not None:
        turns.append(game.hand)
        game = game.apply(cpu.choose(game.view(turn)))
    return turns


def choices_in(turns: list[Hand]) -> list[View]:
    """The turns that have a real choice."""
    return [view for hand in turns if len(hand.legal) > 1 and len((view := hand.view(hand.turn)).choices) > 1]


def divide(name: str, view: View) -> Division:
    """Near the target the score would decide, and not the tip, so no claim is shown there."""
    suits = len(view.layout.placed) <= MOST_LAID and max(view.scores) <= view.rules.target - 30
    return CLAIMS[name].divide(view) if suits else NEITHER


def example_at(name: str, holds: bool, view: View, options: list[Option]) -> dict[str, Any] | None:
    """The example that a position makes, if it shows that the claim `holds`, or fails. `options` are best first."""
    ranked = [Play.parse(option["play"]) for option in options]
    followers, others = divide(name, view)
    if not (followers and others):
        return None
    pair = Pair(view, min(followers, key=ranked.index), min(others, key=ranked.index))
    answer = pair.follow if holds else pair.instead
    if answer != ranked[0] or not (shows := SHOWING[name](pair, holds)):
        return None
    names = catalog.compass_names(view)
    example = measurements.Example(
        position=request_of(view),
        answers=[str(play) for play in view.legal if grading.same_choice(view, play) == answer],
        options=options,
        # Where the tip holds, the tip is the reason.
        why=shows if holds else reasons.explain(view, answer, pair.follow, names, theme=THEMES.get(name)).sentence,
        why_not=why_not(view, answer),
        by_the_tip=str(pair.follow),
        against=str(pair.instead),
        shows=shows,
    )
    return asdict(example)


def search(name: str, holds: bool) -> Iterator[dict[str, Any]]:
    """Examples from self-play, each confirmed by a long search."""
    for seed in range(GAMES):
        for view in choices_in(self_play(seed)):
            followers, others = divide(name, view)
            if not (followers and others and SHOWING[name](pair := favourites(view, followers, others), holds)):
                continue
            answer = pair.follow if holds else pair.instead
            if next(iter(engine.rank(view, seed, engine.Effort()))) != answer:
                continue
            ranking = engine.rank(view, GAMES, SEARCH)
            if is_clear(ranking, answer, LEAD, ERRORS) and (
                example := example_at(name, holds, view, options_of(view, ranking))
            ):
                yield example


def choose(name: str, holds: bool, old: dict[str, Any] | None) -> dict[str, Any]:
    if old and (kept := example_at(name, holds, view_of(old["position"]), old["options"])):
        return kept
    found = list(islice(search(name, holds), CANDIDATES))
    if not found:
        raise SystemExit(f"{GAMES} games have no position that shows where {name} {'holds' if holds else 'fails'}")
    return min(found, key=lambda example: 4 * len(example["options"]) + len(example["position"]["history"]))


def write(evidence: dict[str, Any]) -> None:
    measurements.FILE.write_text(json.dumps(evidence, separators=(",", ":")) + "\n")


def write_examples(anew: bool) -> None:
    kernel.prepare()
    evidence = json.loads(measurements.FILE.read_text())
    for name, claim in evidence["claims"].items():
        for kind in ("holds", "fails"):
            example = claim[kind] = choose(name, kind == "holds", None if anew else claim[kind])
            write(evidence)
            print(f"{name}-{kind}: {example['answers'][0]}. {example['why']}", flush=True)


if __name__ == "__main__":
    write_examples(anew="--anew" in sys.argv[1:])
