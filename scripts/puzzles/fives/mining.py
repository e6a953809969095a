"""Finding positions with a sure answer, in games of `hard` against itself. This is the slow step."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, TypedDict

from allfives import Game, Play, Rules, View
from allfives.core.puzzles import id_of
from allfives.core.review.findings import Option
from allfives.games.fives.coach.review.game_review import options_of
from allfives.games.fives.kernel import engine
from allfives.games.fives.kernel.engine import Effort, Estimate
from allfives.games.fives.players import simple
from allfives.games.fives.players.protocol import request_of
from scripts.puzzles.checkpoint import carried_on
from scripts.puzzles.fives.merits import DEALS, forecasts_of, merits, sort_of

LEAD, ERRORS = 0.03, 5
SEARCHES = [Effort(work=60_000, precision=0.004), Effort(work=100_000, turns=28, precision=0.005)]
"""An answer must pass both. The second plays the hand out, so as not to rely on the net alone."""

_RULES = [
    *[Rules.parse("all-fives")] * 5,
    *[Rules.parse("all-fives teams=yes")] * 3,
    Rules.parse("partners", 4),
    *[Rules.parse("all-fives", 3)] * 2,
    *[Rules.parse("all-fives", 4)] * 2,
    Rules.parse("cutthroat"),
    Rules.parse("five-up"),
    Rules.parse("five-up teams=yes"),
    Rules.parse("bones"),
]
_QUOTAS = {"take": 9, "pass": 16, "quiet": 5, "tie": 2}
"""How many to find of each sort, for each theme and seating. Two players, and the theme `partner`, get more."""
_ROUND = 3000
"""After this many games the quotas of the sort `take` start again, since many of those tempt too little to be used."""
_COMMON_THEMES = {"deny", "set-up", "go-out", "target"}
_NET_LEAD = 0.015
"""The net's choice is worth a search if it leads by this chance."""
_NEARLY = 0.005
_FEW_DEALS = 60


class Found(TypedDict):
    id: str
    position: dict[str, Any]
    options: list[Option]
    quota: str
    """The sort, theme and seating that it was counted under."""


def mine(games: int, checkpoint: Path) -> list[Found]:
    """The positions in the first `games` games."""
    found: list[Found] = []
    counts: Counter[str] = Counter()
    for done, new in enumerate(carried_on(checkpoint, games, lambda seed: _search_game(seed, counts)), 1):
        if new:
            found.append(new)
            counts[new["quota"]] += 1
        if done % _ROUND == 0:
            for quota in [quota for quota in counts if quota.startswith("take")]:
                del counts[quota]
    return found


def is_clear(ranking: dict[Play, Estimate], answer: Play, lead: float = LEAD, errors: float = ERRORS) -> bool:
    """Whether `answer` beats every other play by a chance of `lead`, and by `errors` standard errors."""
    others = [each for play, each in ranking.items() if play != answer]
    return all(ranking[answer].chance - each.chance >= max(lead, errors * each.error) for each in others)


def _search_game(seed: int, counts: Counter[str]) -> Found | None:
    """One position at most, so that no two are alike. In the game's order, most would be from its first hand."""
    Random(seed).shuffle(turns := list(_turns(seed)))
    return next(filter(None, (_examine(*each, counts) for each in turns)), None)


def _turns(seed: int) -> Iterator[tuple[View, dict[Play, float]]]:
    """The turns of one game that offer a choice, with the net's chance for each play, best first."""
    game = Game.new(_RULES[seed % len(_RULES)], seed=seed)
    while (turn := game.turn) is not None:
        view = game.view(turn)
        odds = engine.log_odds(view) if len(view.choices) > 1 else {view.legal[0]: 0.0}
        plays = sorted(odds, key=odds.__getitem__, reverse=True)
        if 2 <= len(plays) <= 8 and len(view.hand) > 1:
            yield view, {play: (1 + math.tanh(odds[play] / 2)) / 2 for play in plays}
        game = game.apply(plays[0])


def _examine(view: View, chances: dict[Play, float], counts: Counter[str]) -> Found | None:
    """Put a turn through each test, cheapest first."""
    points = {play: simple.points(view, play) for play in chances}
    (answer, best), (_, second), *_ = chances.items()
    most = max(points.values())
    if view.scores[view.rules.side(view.seat or 0)] + most >= view.rules.target:
        return None
    if is_close := best - second < _NET_LEAD:
        # The net may be wrong here. That is worth a look if points are at stake.
        if len(chances) < 3 or len({points[play] for play in chances if chances[play] > best - _NEARLY}) < 2:
            return None
        answer = next(iter(glance := engine.rank(view, 0, Effort(work=0))))
        if not is_clear(glance, answer, LEAD, 1.5):
            return None
    rivals = sorted((play for play in chances if play != answer), key=lambda play: -points[play])
    if not _open_quota(view, answer, rivals, counts, _FEW_DEALS):
        return None
    if not is_close and not is_clear(engine.rank(view, 0, Effort(work=0)), answer, 0.02, 0):
        return None
    if not (quota := _open_quota(view, answer, rivals, counts, DEALS)):
        return None
    if not (ranking := _sure_ranking(view, answer, 1, SEARCHES[0])) or not _sure_ranking(view, answer, 2, SEARCHES[1]):
        return None
    position = request_of(view)
    return Found(id=id_of(position), position=position, options=options_of(view, ranking), quota=quota)


def _sure_ranking(view: View, answer: Play, seed: int, effort: Effort) -> dict[Play, Estimate] | None:
    """A search's ranking, if `answer` is clearly first in it. One that is only too noisy is done again, for longer."""
    ranking = engine.rank(view, seed, effort)
    if not is_clear(ranking, answer) and is_clear(ranking, answer, LEAD + 0.005, ERRORS / 2):
        ranking = engine.rank(view, seed + 10, effort._replace(work=5 * effort.work))
    return ranking if is_clear(ranking, answer) else None


def _open_quota(view: View, answer: Play, rivals: list[Play], counts: Counter[str], deals: int) -> str | None:
    """The emptiest quota that the position would count towards, or None if all those are full."""
    sort, rules = sort_of(view, answer), view.rules
    if len(rivals) < 2 and sort != "pass":
        return None
    if sort == "take":
        forecasts = forecasts_of(view, (answer, *rivals[:3]), deals)
        every = [merits(view, rival, answer, forecasts) for rival in rivals[:3]]
    else:
        every = [merits(view, answer, rivals[0], forecasts_of(view, (answer, rivals[0]), deals))]
    themes = {theme for each in every for theme, size in each.items() if size >= 0.6 * max(each.values())}
    filled = {}
    for theme in sorted(themes - _COMMON_THEMES if len(rivals) < 2 else themes):
        quota = f"{sort} {theme} {'teams' if rules.teams else rules.players}"
        share = 5 if theme == "partner" else 3 if rules.players == 2 else 1
        filled[quota] = counts[quota] / (share * _QUOTAS[sort])
    return min((quota for quota in filled if filled[quota] < 1), key=filled.__getitem__, default=None)
