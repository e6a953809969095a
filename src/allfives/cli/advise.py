"""`allfives advise`: rank the plays of a position that is typed in."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from allfives.cli.common import JsonOption, PlayersOption, RulesOption, fives_rules, print_target_note, printing
from allfives.core.errors import AllFivesError, NotationError, quote
from allfives.core.notation import DASHES
from allfives.games.fives.rules import View
from allfives.games.fives.rules.notation import read_suits
from allfives.games.fives.rules.words import points_in_words, sum_in_words

if TYPE_CHECKING:
    from allfives.games.fives.coach.advice import Advice

_NUMBER_GAP = re.compile(rf"\s*+(?:[{DASHES},;:/]|and|to)\s*+|\s++")


def advise(
    hand: Annotated[str, typer.Option(help='Your tiles: "5-0 4-2 3-2".')],
    table: Annotated[str, typer.Option(help='The layout, in an order that could be laid: "6-6, 6-3, 6-2".')] = "",
    held: Annotated[
        str | None, typer.Option(help="How many tiles each other seat holds, clockwise: 7, or 4,5,5.")
    ] = None,
    scores: Annotated[
        str | None, typer.Option(help="Each side's score, yours first: 60,85. Default: none yet.")
    ] = None,
    lacks: Annotated[
        list[str] | None, typer.Option(help='Suits that the next seat lacks: "4 1". Repeat it for the seats after.')
    ] = None,
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same advice.")] = 0,
    as_json: JsonOption = False,
    # It is taken only so that asking about the bids of 42 gets a plain answer.
    bids: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Rank the plays of an All Fives position by their chance to win, and say why the best is the best."""
    from allfives.games.fives.coach import advice
    from allfives.games.fives.coach.typed_position import read_position

    others = _numbers("--held", held)
    chosen = fives_rules("advise", rules, len(others) + 1 if others and not players else players)
    if bids is not None:
        raise AllFivesError("All Fives has no bids, and there is no advice on those of Texas 42 yet")
    suits = [sorted(read_suits(text)) for text in lacks or ()]
    view = advice.checked(read_position(chosen, table, hand, others, _numbers("--scores", scores), suits))
    print_target_note(chosen)
    found = advice.advise(view, seed)
    with printing():
        if as_json:
            print(json.dumps({"options": found["options"], "why": found["why"]}))
        else:
            print("\n".join(_lines(view, found)))


def _numbers(flag: str, text: str | None) -> list[int] | None:
    if text is None:
        return None
    words = _NUMBER_GAP.split(text.strip(" ,.()[]"))
    if not all(re.fullmatch(r"\d{1,9}", word) for word in words):
        raise NotationError(f"{flag} takes whole numbers with commas between them, not {quote(text)}")
    return list(map(int, words))


def _lines(view: View, found: "Advice") -> Iterator[str]:
    others = zip(found["position"]["seats"][1:], view.held[1:], strict=True)
    holding = ", ".join(f"{sitter['name']} holds {held}" for sitter, held in others)
    ends = f"The ends are {sum_in_words(view.layout.ends)}" if view.layout.placed else "You lead"
    yield f"{ends}. {holding}, and the boneyard has {view.boneyard}.\n"
    for option in found["options"]:
        points = points_in_words(view.rules, option["points"])
        yield f"{option['play']:<10}   wins {option['chance']:>6.1%}" + (f"   scores {points}" * bool(option["points"]))
    yield f"\n{found['options'][0]['play']}: {found['why']}"
