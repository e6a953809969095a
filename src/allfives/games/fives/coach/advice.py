"""Advice on a position that a player describes. This module is the game's `core.game.Advisor`."""

from allfives.core.errors import IllegalPlayError, refusing
from allfives.core.game import Json
from allfives.core.review.findings import Option
from allfives.core.shapes import Shape
from allfives.games.fives import kernel
from allfives.games.fives.coach.puzzles.catalog import compass_names
from allfives.games.fives.coach.typed_position import Part, problem_of, read_position, with_any_tile
from allfives.games.fives.rules import Rules, View
from allfives.games.fives.shapes import Choice, Position
from allfives.games.fives.views import choices_json, position_of

_PRECISION = 0.005
"""Every play's chance is shown, so the search drops none before its standard error is this small."""


class Described(Shape):
    """A position that is still being put together."""

    position: Position
    fits: list[Choice]
    """Where each tile that is not on the table could be laid."""
    problem: str | None
    """Why no advice can be given yet."""
    part: Part | None
    """What that problem is about."""


class Advice(Shape):
    position: Position
    options: list[Option]
    """The plays that lead to different positions, best first."""
    why: str
    """Why the first is the best."""


def describe(asked: Json) -> Described:
    view = _view_of(asked)
    problem = problem_of(view)
    return {
        "position": position_of(view, compass_names(view)),
        "fits": choices_json(with_any_tile(view)),
        "problem": f"{problem.reason[0].upper()}{problem.reason[1:]}." if problem else None,
        "part": problem.part if problem else None,
    }


def check(asked: Json) -> View:
    with refusing("bad_position"):
        return checked(_view_of(asked))


def checked(view: View) -> View:
    if problem := problem_of(view):
        raise IllegalPlayError(problem.reason)
    return view


def advise(view: View, seed: int = 0) -> Advice:
    kernel.prepare()
    from allfives.games.fives.coach import hints
    from allfives.games.fives.coach.review.game_review import options_of
    from allfives.games.fives.kernel import engine

    ranking = hints.wins_first(view, engine.rank(view, seed % 2**62, engine.Effort(precision=_PRECISION)))
    names = compass_names(view)
    return {
        "position": position_of(view, names),
        "options": options_of(view, ranking),
        "why": hints.why_best(view, ranking, names),
    }


def _view_of(asked: Json) -> View:
    held, players = asked.get("held"), asked.get("players")
    with refusing("bad_rules"):
        rules = Rules.parse(asked.get("rules", "all-fives"), len(held) + 1 if held and not players else players)
    with refusing("bad_position"):
        table, hand = asked.get("table", ""), asked.get("hand", "")
        return read_position(rules, table, hand, held, asked.get("scores"), asked.get("lacks") or ())
