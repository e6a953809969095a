"""The JSON of puzzles, and judging an answer."""

from datetime import date
from functools import lru_cache
from typing import NotRequired

from allfives.core.errors import refusing
from allfives.core.puzzles import Difficulty, names_around, no_such_puzzle
from allfives.core.review.findings import Option
from allfives.core.shapes import Shape
from allfives.games.texas42.coach.aids import aids
from allfives.games.texas42.coach.bidding import TrumpTable
from allfives.games.texas42.coach.puzzles import catalog
from allfives.games.texas42.players.requests import fitting_hand
from allfives.games.texas42.rules import Bid, Hand, Trump
from allfives.games.texas42.rules.notation import read_move
from allfives.games.texas42.rules.words import trump_words
from allfives.games.texas42.shapes import Texas42Position
from allfives.games.texas42.views import position_of


class Texas42Listed(Shape):
    id: str
    part: catalog.Part
    theme: str
    difficulty: Difficulty


class Texas42Puzzles(Shape):
    today: str
    themes: dict[str, str]
    """Each theme's title."""
    puzzles: list[Texas42Listed]


class Texas42Posed(Shape):
    id: str
    position: Texas42Position
    lacks: list[list[int]]
    """By seat, the suits that it has failed to follow, with 7 for doubles. The solver's own is empty."""


class Texas42Solution(Shape):
    why: str
    options: list[Option]
    """Best first."""
    trumps: NotRequired[TrumpTable]
    """For a bid or the naming of trump."""


class Texas42Judged(Shape):
    play: str
    right: bool
    loss: float
    """The chance to win that the move gave up."""
    why_not: str | None
    """What goes wrong with the move, without the answer. Null after a right one."""
    position: Texas42Position
    """Just after the move. Nobody is on turn, and it has no `result`."""
    solution: Texas42Solution | None
    """Null after a wrong move."""


def puzzle_list() -> Texas42Puzzles:
    listed = [
        Texas42Listed(id=each.id, part=each.part, theme=each.theme, difficulty=each.difficulty)
        for each in catalog.puzzles().values()
    ]
    return Texas42Puzzles(today=catalog.of_the_day(date.today()).id, themes=catalog.THEMES, puzzles=listed)


def puzzle_json(name: str) -> Texas42Posed:
    puzzle = _find(name)
    hand, seat = _hand(puzzle.id), puzzle.position["seat"]
    lacks: list[list[int]] = [
        [] if each == seat else suits for each, suits in enumerate(aids(hand.view(seat))["lacks"])
    ]
    return Texas42Posed(id=puzzle.id, position=position_of(hand, seat, names_around(seat, 4)), lacks=lacks)


def judge(name: str, typed: str | None) -> Texas42Judged:
    """Judge a move in notation. With None, the player has given up, and the puzzle's own answer is made."""
    puzzle = _find(name)
    with refusing("illegal_play"):
        after = _hand(puzzle.id).apply(puzzle.answers[0] if typed is None else typed)
    play = str(after.history[-1].move)
    chance = next(option["chance"] for option in puzzle.options if play in (option["play"], *option.get("same", ())))
    right = play in puzzle.answers
    return Texas42Judged(
        play=play,
        right=right,
        loss=0.0 if right else round(puzzle.options[0]["chance"] - chance, 4),
        why_not=puzzle.why_not.get(play),
        position=_position_after(after, puzzle.position["seat"]),
        solution=_solution(puzzle, play) if right else None,
    )


def _find(name: str) -> catalog.Puzzle:
    if puzzle := catalog.of_the_day(date.today()) if name == "today" else catalog.puzzles().get(name):
        return puzzle
    raise no_such_puzzle()


@lru_cache(maxsize=16)
def _hand(id: str) -> Hand:
    """The other seats' tiles are only a guess that fits."""
    return fitting_hand(catalog.puzzles()[id].position, "seat")


def _position_after(hand: Hand, seat: int) -> Texas42Position:
    """It stops at the move. A `result` would show the guessed tiles as if they had been dealt."""
    return {
        **position_of(hand, seat, names_around(seat, 4)),
        "turn": None,
        "scores": list(hand.scores_before),
        "legal": [],
        "misfits": {},
        "can_lay_down": False,
        "result": None,
    }


def _solution(puzzle: catalog.Puzzle, play: str) -> Texas42Solution:
    """The reason is written for the first answer, so the solver who found another is told which that is."""
    first = puzzle.answers[0]
    why = puzzle.why if play == first else f"That is about as good as {_in_words(first)}. {puzzle.why}"
    solution = Texas42Solution(why=why, options=puzzle.options)
    if puzzle.trumps:
        solution["trumps"] = puzzle.trumps
    return solution


def _in_words(play: str) -> str:
    move = read_move(play, None)
    if isinstance(move, Bid):
        return f"a bid of {move.points}" if move.kind == "bid" else f"a {move.kind}"
    return trump_words(move) if isinstance(move, Trump) else f"the {move}"
