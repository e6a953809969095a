"""`allfives count`: the sum after each of a run of plays."""

import json
import re
import sys
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, PlayersOption, RulesOption
from allfives.records.lines import decode
from allfives.records.record import MAX_BYTES
from allfives.rules.errors import AllFivesError
from allfives.rules.layout import Layout
from allfives.rules.options import Rules
from allfives.rules.scoring import worth
from allfives.rules.tiles import Play
from allfives.rules.words import sum_in_words


def count(
    plays: Annotated[list[str], typer.Argument(help='Plays in order: "4-1, 1-1 on 4-1". With -, standard input.')],
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the sum of the ends after each play, and what it is worth."""
    layout = Layout(Rules.parse(rules, players))
    text = decode(sys.stdin.buffer.read(MAX_BYTES + 1)) if plays == ["-"] else ",".join(plays)
    # Unquoted, "1-1 on 4-1" arrives as three arguments.
    typed = [play for play in re.split(r"[,;\r\n]", re.sub(r"(?i),on,", " on ", text)) if play.strip()]
    if not typed:
        raise AllFivesError('there are no plays to count; try "4-1, 1-1 on 4-1"')
    steps: list[tuple[Play, Layout]] = []
    for number, play in enumerate(typed, 1):
        try:
            layout = layout.lay(play)
        except AllFivesError as error:
            raise AllFivesError(f"play {number}: {error}") from None
        steps.append((Play(layout.placed[-1].tile, layout.placed[-1].on), layout))
    if as_json:
        rows = [{"play": str(play), "count": after.count, "points": worth(after.count)} for play, after in steps]
        print(json.dumps({"steps": rows}))
        return
    width = max(len(sum_in_words(after.ends)) for _, after in steps)
    for laid, after in steps:
        scores = f"   scores {after.count}" if worth(after.count) else ""
        print(f"{laid!s:<10}   {sum_in_words(after.ends):>{width}}{scores}")
