"""Choosing the puzzles to list, so that a theme has varied ideas, and no shortcut solves most of it."""

from collections import Counter
from collections.abc import Sequence

from allfives.core.puzzles import Difficulty
from allfives.games.texas42.coach.puzzles.catalog import part_of
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.players.cpu import CPU
from scripts.puzzles.difficulty import by_thirds
from scripts.puzzles.texas42.candidates import Candidate
from scripts.puzzles.texas42.wording import idea_of

WANTED = {
    "bid": 46,
    "trump": 24,
    "pulling": 22,
    "leading": 30,
    "taking": 30,
    "count": 32,
    "keeping": 22,
    "make-nello": 28,
    "set-nello": 28,
}
"""How many of each theme are looked for."""
_MOST_LISTED = {"bid": 40}
"""Fewer, where the last would all be ones that a shortcut solves."""
_SOLVED_BY_A_SHORTCUT = 0.45
_MOST_ONE_WAY = 0.6
_NO_IDEA = 100


def choose(shipped: Sequence[Candidate], mined: Sequence[Candidate]) -> list[Candidate]:
    """Those that have shipped, and enough of the others to fill each theme."""
    listed, used = [], {each.id for each in shipped}
    for theme, wanted in WANTED.items():
        chosen = [each for each in shipped if each.question.theme == theme]
        offered = [each for each in mined if each.question.theme == theme and each.id not in used]
        ways = Counter(each.question.is_yes for each in (*chosen, *offered))
        most = min(ways[True], ways[False]) * _MOST_ONE_WAY / (1 - _MOST_ONE_WAY)
        ideas = {each.id: idea_of(each) for each in (*chosen, *offered)}
        while len(chosen) < _MOST_LISTED.get(theme, wanted):
            taken = Counter(each.question.is_yes for each in chosen)
            if not (offered := [each for each in offered if taken[each.question.is_yes] + 1 <= most]):
                break
            chosen.append(min(offered, key=lambda each: _sameness([*chosen, each], ideas)))
            offered.remove(chosen[-1])
        listed += chosen
    return listed


def difficulties(puzzles: Sequence[Candidate]) -> dict[str, Difficulty]:
    """Bids are also sorted by the commonest rule of thumb, so that it is no surer at one difficulty than at another."""
    sorts = {each.id: (each.question, each.shortcuts.get("bid on four of a suit")) for each in puzzles}
    return by_thirds((each.id, sorts[each.id], _effort(each)) for each in puzzles)


def _sameness(puzzles: Sequence[Candidate], ideas: dict[str, str | None]) -> float:
    """Least if the answers go both ways, the parts and ideas vary, and each shortcut is right about half the time."""
    ways = Counter(each.question.is_yes for each in puzzles)
    parts = Counter(part_of(each.view) for each in puzzles)
    kinds = Counter(ideas[each.id] for each in puzzles)
    solved = [sum(each.shortcuts[name] for each in puzzles) for name in puzzles[0].shortcuts]
    return (
        2 * (ways[True] - ways[False]) ** 2
        + (parts["making"] - parts["setting"]) ** 2
        + sum(number**2 for number in kinds.values()) / 2
        + sum((number - _SOLVED_BY_A_SHORTCUT * len(puzzles)) ** 2 for number in solved)
        + _NO_IDEA * kinds[None]
    )


def _effort(puzzle: Candidate) -> float:
    """More with more tiles to weigh and a smaller lead, and for each of `easy`, `medium` and `hard` that goes wrong."""
    view, worths = puzzle.view, engine.instant(puzzle.view)
    tries = [CPU(level, 0).choose(view) for level in ("easy", "medium")] + [max(worths, key=worths.__getitem__)]
    misled = sum(weight * (str(move) not in puzzle.answers) for weight, move in zip((1, 3, 3), tries, strict=True))
    return (
        misled + (len(puzzle.options) / 2 if view.stage == "play" else 0) - 20 * min(puzzle.losses[puzzle.rival], 0.15)
    )
