"""Choosing the puzzles to list, so that neither a theme nor a difficulty says whether to take the points."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from allfives.core.puzzles import Difficulty
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.kernel import engine
from allfives.games.fives.players import simple
from scripts.puzzles.difficulty import by_thirds
from scripts.puzzles.fives.candidates import CLEAR_MERIT, Candidate
from scripts.puzzles.fives.wording import can_word

Themed = tuple[Candidate, str]

_RAREST_FIRST = ("shed", "partner", "keep-a-play", "block", "target", "set-up", "deny", "go-out")
_UP_TO = (("pass", 30), ("tie", 35), ("quiet", 45))
"""Puzzles of each sort are added to a theme in turn, until it has this many, apart from those of the sort `take`."""
_TAKES_FOR_EACH_OTHER = 0.7
_SHARES = {"2": 2, "3": 1, "4": 1.8, "teams": 0.8}
_SHARES_OF_TAKES = {"2": 6, "3": 1, "4": 1.1, "teams": 0.8}
"""More for two players, to balance the first release's puzzles. Most were for two, and none took the points."""


def choose(shipped: Sequence[Themed], mined: Sequence[Candidate]) -> tuple[list[Themed], list[Themed]]:
    """The puzzles to list, and those to retire. One that has shipped stays listed if it is good enough."""
    listed: list[Themed] = []
    retired: list[Themed] = []
    for each, old in shipped:
        themes = sorted(each.themes, key=lambda theme: theme != old)
        theme = next((theme for theme in themes if _fits(each, theme)), None)
        (listed if theme else retired).append((each, theme or old))
    used = {each.id for each, _ in shipped}

    def add(theme: str, sort: str, number: int) -> None:
        offered = _best_first([each for each in mined if each.sort == sort and each.id not in used], theme)
        for _, each in zip(range(number), (each for each in offered if _fits(each, theme)), strict=False):
            listed.append((each, theme))
            used.add(each.id)

    def counts(theme: str) -> Counter[str]:
        return Counter(each.sort for each, its in listed if its == theme)

    for theme in _RAREST_FIRST:
        for sort, up_to in _UP_TO:
            add(theme, sort, up_to - counts(theme).total() + counts(theme)["take"])
        has = counts(theme)
        wanted = min(round(_TAKES_FOR_EACH_OTHER * (has.total() - has["take"])), 2 * has["pass"])
        add(theme, "take", wanted - has["take"])
    return listed, retired


def difficulties(puzzles: Sequence[Candidate]) -> dict[str, Difficulty]:
    return by_thirds((each.id, each.sort, _effort(each)) for each in puzzles)


def _effort(puzzle: Candidate) -> float:
    """More with more plays to weigh, a smaller lead, fewer points for the answer, and if `hard` gets it wrong."""
    odds = engine.log_odds(puzzle.view)
    own, *others = (option["points"] for option in puzzle.options)
    lead, misleads = min(*puzzle.losses.values(), 0.1), max(odds, key=odds.__getitem__) != puzzle.answer
    return len(odds) - 40 * lead + (max(others) - own) / 5 + 3 * misleads


def _fits(candidate: Candidate, theme: str) -> bool:
    return len(candidate.options) >= 3 and can_word(candidate, theme)


def _best_first(candidates: Sequence[Candidate], theme: str) -> Iterator[Candidate]:
    """Those on a theme, with the seatings taking turns. Of one seating, the most instructive come first."""
    clear = [each for each in candidates if theme in each.themes and each.themes[theme].size >= CLEAR_MERIT]
    turns: dict[float, list[Candidate]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for each in sorted(clear, key=lambda each: -_interest(each, theme)):
        seating = catalog.seating_of(each.view.rules)
        seen[seating] += 1
        turns[seen[seating] / (_SHARES_OF_TAKES if each.sort == "take" else _SHARES)[seating]].append(each)
    for turn in sorted(turns):
        yield from turns[turn]


def _interest(candidate: Candidate, theme: str) -> float:
    """The size of the merit. For a play that tempts, that is set against the points that it forgoes."""
    rival, size = candidate.themes[theme]
    if candidate.sort != "take":
        return size
    return size / (simple.points(candidate.view, candidate.answer) - simple.points(candidate.view, rival))
