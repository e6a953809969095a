"""`allfives count`: show the sum of the open ends after each play, or add up ends that are given."""

import json
import re
from contextlib import suppress
from typing import Annotated

import typer

from allfives.cli.common import (
    JsonOption,
    PlayersOption,
    RulesOption,
    fives_rules,
    print_target_note,
    printing,
    text_or_stdin,
)
from allfives.core.errors import AllFivesError, NotationError
from allfives.games.fives.rules import Layout, Rules, last_play
from allfives.games.fives.rules.layout import lay_plays
from allfives.games.fives.rules.notation import read_ends
from allfives.games.fives.rules.scoring import worth
from allfives.games.fives.rules.words import points_in_words, sum_in_words

_ENDS_EXAMPLE = '--ends "6-6, 3, 3 and 2"'
_BARE_NUMBER = re.compile(r"(?:^|[,+&]|\band)\s*+[0-9]\s*+(?:$|[,+&]|and\b)")


def count(
    plays: Annotated[list[str], typer.Argument(help='Plays in order: "4-1, 1-1 on 4-1". With -, standard input.')],
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    as_json: JsonOption = False,
    ends: Annotated[
        bool, typer.Option("--ends", help='Add up open ends in place of plays: "6-6, 3, 3 and 2".')
    ] = False,
) -> None:
    """Show the sum of the ends after each play of All Fives, and what it is worth."""
    chosen = fives_rules("count", rules, players)
    text = text_or_stdin(plays, "plays")
    result = _add_ends(chosen, text, as_json) if ends else _count_plays(chosen, text, as_json)
    print_target_note(chosen)
    with printing():
        print(result)


def _add_ends(rules: Rules, text: str, as_json: bool) -> str:
    values = [end if isinstance(end, int) else end.pips for end in read_ends(text)]
    if not values:
        raise AllFivesError(f"there are no ends to add up; try {_ENDS_EXAMPLE}")
    total = sum(values)
    if as_json:
        return json.dumps({"count": total, "points": worth(rules, total)})
    working = f"{' + '.join(map(str, values))} = " if len(values) > 1 else ""
    return f"{working}{total}{_scores(rules, total)}"


def _count_plays(rules: Rules, text: str, as_json: bool) -> str:
    try:
        layouts = list(lay_plays(Layout(rules), text))
    except AllFivesError as error:
        advice = f"; to add up open ends, use {_ENDS_EXAMPLE}" if _has_bare_numbers(text) else ""
        raise AllFivesError(f"{error}{advice}") from None
    if not layouts:
        raise AllFivesError('there are no plays to count; try "4-1, 1-1 on 4-1"')
    if as_json:
        rows = [
            {"play": str(last_play(after)), "count": after.count, "points": worth(rules, after.count)}
            for after in layouts
        ]
        return json.dumps({"steps": rows})
    width = max(len(sum_in_words(after.ends)) for after in layouts)
    return "\n".join(
        f"{last_play(after)!s:<10}   {sum_in_words(after.ends):>{width}}{_scores(rules, after.count)}"
        for after in layouts
    )


def _has_bare_numbers(text: str) -> bool:
    with suppress(NotationError):
        return any(isinstance(end, int) for end in read_ends(text))
    return bool(_BARE_NUMBER.search(text))


def _scores(rules: Rules, total: int) -> str:
    points = worth(rules, total)
    return f"   scores {points_in_words(rules, points)}" if points else ""
