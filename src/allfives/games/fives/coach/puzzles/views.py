"""The JSON of puzzles, and judging an answer. The strategy lessons' examples are played as puzzles too."""

from dataclasses import replace
from datetime import date

from allfives.core.errors import IllegalPlayError, refusing
from allfives.core.puzzles import no_such_puzzle
from allfives.core.review.findings import Option
from allfives.core.shapes import Shape
from allfives.games.fives.coach import deductions
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.strategy.measurements import examples
from allfives.games.fives.players.simple import points
from allfives.games.fives.rules import Laid, Play, View, last_play
from allfives.games.fives.rules.layout import equal_plays
from allfives.games.fives.shapes import Position
from allfives.games.fives.views import position_of


class Listed(Shape):
    id: str
    theme: str
    difficulty: str
    seating: str
    """`2`, `3` or `4` players who each play alone, or `teams`."""


class Puzzles(Shape):
    today: str
    themes: dict[str, str]
    """Each theme's title."""
    puzzles: list[Listed]
    retired: list[Listed]
    """Puzzles that an earlier release listed. They can still be opened and answered."""


class Posed(Shape):
    id: str
    position: Position
    lacks: list[list[int]]
    """By seat, the suits that its draws and passes show it not to hold. The solver's own is empty."""


class Solution(Shape):
    why: str
    options: list[Option]
    """The plays that lead to different positions, best first."""


class Judged(Shape):
    play: str
    right: bool
    loss: float
    """The chance to win that the play gave up."""
    why_not: str | None
    """What goes wrong with the play, without the answer. Null after the right one."""
    position: Position
    """Just after the play."""
    solution: Solution | None
    """Null after a wrong play."""


def puzzle_list() -> Puzzles:
    return Puzzles(
        today=catalog.of_the_day(date.today()).id,
        themes=catalog.THEMES,
        puzzles=list(map(_listed, catalog.puzzles().values())),
        retired=list(map(_listed, catalog.retired().values())),
    )


def puzzle_json(name: str) -> Posed:
    id, problem = _find(name)
    view = problem.view
    lacks = [[] if seat == view.seat else sorted(deductions.lacks(view, seat)) for seat in range(view.rules.players)]
    return Posed(id=id, position=position_of(view, catalog.compass_names(view)), lacks=lacks)


def judge(name: str, typed: str | None) -> Judged:
    """Judge a play in notation. With None, the player has given up, and the puzzle's own answer is played."""
    _, problem = _find(name)
    view = problem.view
    with refusing("illegal_play"):
        play = _legal_play(view, problem.answers[0] if typed is None else typed)
    same = list(map(str, equal_plays(view.layout, play)))
    option = next(option for option in problem.options if option["play"] in same)
    right = str(play) in problem.answers
    return Judged(
        play=str(play),
        right=right,
        loss=0.0 if right else round(problem.options[0]["chance"] - option["chance"], 4),
        why_not=problem.why_not.get(option["play"]),
        position=position_of(_view_after(view, play), catalog.compass_names(view)),
        solution=Solution(why=problem.why, options=problem.options) if right else None,
    )


def _listed(puzzle: catalog.Puzzle) -> Listed:
    return Listed(id=puzzle.id, theme=puzzle.theme, difficulty=puzzle.difficulty, seating=puzzle.seating)


def _find(name: str) -> tuple[str, catalog.Problem]:
    """Look up a puzzle's id, a strategy example's id, or `today`."""
    id = catalog.of_the_day(date.today()).id if name == "today" else name
    if problem := examples().get(id) or catalog.puzzles().get(id) or catalog.retired().get(id):
        return id, problem
    raise no_such_puzzle()


def _legal_play(view: View, text: str) -> Play:
    if (tile := Play.parse(text).tile) not in view.hand:
        raise IllegalPlayError(f"{tile} is not in your hand")
    play = last_play(view.layout.lay(text))
    if play not in view.legal:
        raise IllegalPlayError(f"{view.legal[0]} must be led")
    return play


def _view_after(view: View, play: Play) -> View:
    """The view with the tile laid and scored. It stops there, because a puzzle does not hold the hidden tiles."""
    assert view.seat is not None
    layout, scored, side = view.layout.lay(play), points(view, play), view.rules.side(view.seat)
    return replace(
        view,
        turn=None,
        scores=tuple(score + scored * (each == side) for each, score in enumerate(view.scores)),
        hand=tuple(tile for tile in view.hand if tile != play.tile),
        held=tuple(held - (seat == view.seat) for seat, held in enumerate(view.held)),
        layout=layout,
        history=(*view.history, Laid(view.seat, play, layout.ends, layout.count, scored)),
        legal=(),
    )
