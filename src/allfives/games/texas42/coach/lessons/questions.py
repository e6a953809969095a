"""The kinds of question, each with every answer that can be given and the reason why it is right or wrong."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from allfives.core.tiles import Tile
from allfives.games.texas42.coach.lessons import reasons
from allfives.games.texas42.coach.lessons.setups import NAMES, Setup
from allfives.games.texas42.rules import Hand, Move, View, words
from allfives.games.texas42.rules.trumps import by_suit

Ask = Literal["move", "choose", "taker", "pick"]
"""Make a move; choose from a few answers; say who takes the trick; or pick out some tiles of the hand."""


@dataclass(frozen=True, slots=True)
class Answer:
    given: str
    right: bool
    """In a `pick`, whether the tile is one to pick."""
    says: str
    after: Hand | None = None


@dataclass(frozen=True, slots=True)
class Question:
    ask: Ask
    hand: Hand
    answers: tuple[Answer, ...]
    solution: str = ""
    """For a `pick`, what is said when just the right tiles are picked."""


Asker = Callable[[Setup, Hand], Question]
"""Makes a question from a setup and its hand. Its words may use only what seat 0 sees."""


def move(
    right: Mapping[str, str],
    wrong: Mapping[str, str] | None = None,
    otherwise: Callable[[View, Move], str] | None = None,
    offered: Callable[[Move], bool] = lambda _: True,
) -> Asker:
    """`right` and `wrong` have what is said of each move. `otherwise` explains any other, and is given the view."""
    written = {**right, **(wrong or {})}

    def ask(setup: Setup, hand: Hand) -> Question:
        def answer(made: Move) -> Answer:
            says = written.get(str(made)) or (otherwise(hand.view(0), made) if otherwise else "")
            replies = setup.replies_to(made) if isinstance(made, Tile) else []
            return Answer(str(made), str(made) in right, says, reduce(Hand.apply, replies, hand.apply(made)))

        return Question("move", hand, tuple(map(answer, filter(offered, hand.legal))))

    return ask


def choose(right: int, says: Mapping[int, str]) -> Asker:
    answers = tuple(Answer(str(number), number == right, says[number]) for number in sorted(says))
    return lambda _, hand: Question("choose", hand, answers)


def pick(is_wanted: Callable[[View, Tile], bool], why: Callable[[View, Tile], str], solution: str) -> Asker:
    return lambda _, hand: _pick(hand, is_wanted, why, solution)


def playable(solution: str = "") -> Asker:
    return lambda _, hand: which_may_be_played(hand, solution)


def taker(_: Setup, hand: Hand) -> Question:
    return who_takes_it(hand)


def which_may_be_played(hand: Hand, solution: str = "") -> Question:
    trump, led = hand.trump, hand.led
    assert trump and led
    return _pick(
        hand,
        lambda view, tile: tile in view.legal,
        lambda view, tile: reasons.why_playable_or_not(trump, view.hand, led, tile),
        solution or reasons.what_is_playable(trump, hand.view(0).hand, led),
    )


def who_takes_it(hand: Hand) -> Question:
    """About the trick that has just been completed."""
    trump, trick = hand.trump, hand.tricks[-1]
    assert trump

    def answer(seat: int, tile: Tile) -> Answer:
        takes = seat == trick.winner
        says = words.why_taken(trump, trick.tiles) if takes else reasons.why_it_loses(trump, trick.tiles, tile)
        return Answer(f"{NAMES[seat]} {tile}", takes, says)

    return Question("taker", hand, tuple(map(answer, trick.seats, trick.tiles)))


def _pick(
    hand: Hand, is_wanted: Callable[[View, Tile], bool], why: Callable[[View, Tile], str], solution: str
) -> Question:
    view = hand.view(0)
    answers = (Answer(str(tile), is_wanted(view, tile), why(view, tile)) for tile in by_suit(view.hand, view.trump))
    return Question("pick", hand, tuple(answers), solution)
