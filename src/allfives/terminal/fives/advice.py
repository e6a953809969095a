"""`allfives advise` for All Fives."""

from collections.abc import Iterator

from allfives.core.errors import AllFivesError
from allfives.games.fives.coach.advice import Advice, checked
from allfives.games.fives.coach.typed_position import read_position
from allfives.games.fives.rules import Rules, View
from allfives.games.fives.rules.notation import read_suits
from allfives.games.fives.rules.words import points_in_words, sum_in_words
from allfives.terminal.advice import AdviceText, Asked, read_numbers


def _read(asked: Asked) -> tuple[Rules, View]:
    others = read_numbers("--held", asked.held)
    rules = Rules.parse(asked.rules, len(others) + 1 if others and not asked.players else asked.players)
    if flag := asked.first_of("bids", "trump", "played"):
        raise AllFivesError(f"All Fives has no {flag}; for Texas 42, add --rules texas-42")
    suits = [sorted(read_suits(text)) for text in asked.lacks or ()]
    scores = read_numbers("--scores", asked.scores)
    return rules, checked(read_position(rules, asked.table or "", asked.hand, others, scores, suits))


def _lines(view: View, found: Advice) -> Iterator[str]:
    others = zip(found["position"]["seats"][1:], view.held[1:], strict=True)
    holding = ", ".join(f"{sitter['name']} holds {held}" for sitter, held in others)
    ends = f"The ends are {sum_in_words(view.layout.ends)}" if view.layout.placed else "You lead"
    yield f"{ends}. {holding}, and the boneyard has {view.boneyard}.\n"
    for option in found["options"]:
        points = points_in_words(view.rules, option["points"])
        yield f"{option['play']:<10}   wins {option['chance']:>6.1%}" + (f"   scores {points}" * bool(option["points"]))
    yield f"\n{found['options'][0]['play']}: {found['why']}"


ADVICE = AdviceText(_read, _lines)
