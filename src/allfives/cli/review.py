"""`allfives review`: grade every choice of a game."""

import json
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from allfives.cli.common import JsonOption, load_record, printing, progress
from allfives.core.game import Coach, GameRecord
from allfives.games import GAMES
from allfives.terminal.review import Review, review_in_words, review_json


def review(
    file: Annotated[str, typer.Argument(help="A game record. With -, standard input.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Grade every choice of a game by the chance to win that it gave up, and tell skill from luck."""
    record = load_record(file)
    game = GAMES[record.rules.preset]
    coach = game.coach()
    game.kernel.prepare()
    outline = coach.outline(record)
    findings = _findings(coach, record, outline["plays"], seed)
    splits: Sequence[Any] = [None] * record.rules.sides
    if findings:
        splits = coach.splits(record, findings, coach.odds(record, seed))
    found = Review(record, outline, findings, splits)
    with printing():
        print(json.dumps(review_json(found)) if as_json else "\n".join(review_in_words(found)))


def _findings(coach: Coach, record: GameRecord, plays: Sequence[int], seed: int) -> list[Any]:
    findings = []
    with progress("plays", max(sum(plays), 1)) as advance:
        for hand, in_hand in enumerate(plays, 1):
            done = 0
            for finding in coach.findings(record, hand, seed):
                findings.append(finding)
                advance(max(finding["ply"] - done, 0))
                done = max(done, finding["ply"])
            advance(in_hand - done)
    return findings
