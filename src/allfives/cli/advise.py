"""`allfives advise`: rank the choices in a position that is typed in."""

import json
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, PlayersOption, RulesOption, print_target_note, printing
from allfives.games import game_for
from allfives.terminal.advice import Asked, advice_text_for


def advise(
    hand: Annotated[str, typer.Option(help='Your tiles: "5-0 4-2 3-2".')],
    table: Annotated[
        str | None, typer.Option(help='All Fives: the layout, in an order that could be laid: "6-6, 6-3, 6-2".')
    ] = None,
    held: Annotated[
        str | None, typer.Option(help="All Fives: how many tiles each other seat holds, clockwise: 7, or 4,5,5.")
    ] = None,
    scores: Annotated[
        str | None, typer.Option(help="Each side's score, yours first: 60,85. Default: none yet.")
    ] = None,
    lacks: Annotated[
        list[str] | None,
        typer.Option(help='All Fives: suits that the next seat lacks: "4 1". Repeat it for the seats after.'),
    ] = None,
    bids: Annotated[
        str | None, typer.Option(help='Texas 42: the bids so far: "pass, 31". After all four, it ranks the trumps.')
    ] = None,
    trump: Annotated[str | None, typer.Option(help="Texas 42: the trump that was named, to rank your tiles.")] = None,
    played: Annotated[
        str | None, typer.Option(help='Texas 42: every tile played so far, in order: "6-6, 6-1, 6-4".')
    ] = None,
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same advice.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Rank the plays of a position, or the bids of a Texas 42 hand, and say why the best is the best."""
    text = advice_text_for(rules)
    chosen, position = text.read(Asked(rules, players, hand, scores, table, held, lacks, bids, trump, played))
    print_target_note(chosen)
    found = game_for(rules).advisor().advise(position, seed)
    with printing():
        if as_json:
            print(json.dumps({name: value for name, value in found.items() if name != "position"}))
        else:
            print("\n".join(text.lines(position, found)))
