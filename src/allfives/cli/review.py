"""`allfives review`: grade every choice of a game."""

import json
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, check_offered, load_record, printing, progress
from allfives.core.review.findings import Finding, totals
from allfives.games.fives import kernel
from allfives.games.fives.acts import stand_in_plays
from allfives.games.fives.coach.review.split import Split, is_known, splits
from allfives.games.fives.records import Record, game_in
from allfives.games.fives.rules import Laid
from allfives.terminal.fives.review import review_in_words


def review(
    file: Annotated[str, typer.Argument(help="A game record. With -, standard input.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Grade every choice of an All Fives game by the chance to win that it gave up, and tell skill from luck."""
    found = load_record(file)
    check_offered("review", found.rules)
    record = Record(game_in(found), found.names, found.headers)
    game = record.game
    kernel.prepare()
    from allfives.games.fives.coach.review.game_review import review as findings_of
    from allfives.games.fives.coach.review.odds import odds_of

    findings: list[Finding] = []
    ungraded = stand_in_plays(game.hands, record.headers)
    known_plays = (step for hand in game.hands for step in hand.history if step.seat not in hand.unknown_seats)
    with progress("plays", sum(isinstance(step, Laid) for step in known_plays)) as advance:
        for finding in findings_of(game, record.names, seed, ungraded=ungraded):
            findings.append(finding)
            advance(finding["kind"] == "chance" and finding["ply"] > 0)
    sides: list[Split | None] = [None] * game.rules.sides
    if findings:
        sides = splits(game, record.names, findings, odds_of(game, seed), set(ungraded.values()))
    with printing():
        if as_json:
            decisions = [finding for finding in findings if finding["kind"] == "decision"]
            by_seat = enumerate(totals(findings, game.rules.players))
            seats = [{**total, "known": is_known(game, seat)} for seat, total in by_seat]
            print(json.dumps({"decisions": decisions, "seats": seats, "splits": sides}))
        else:
            print("\n".join(review_in_words(record, findings, sides)))
