"""The kernel's interface for the players and the coach: functions from a seat's view to figures about its choices."""

import time
from typing import NamedTuple

import numpy as np

from allfives.core.shuffle import Deal, deal_from
from allfives.core.tiles import Tile
from allfives.games.fives.rules import Game, Play, Rules, View
from allfives.native import weights
from allfives.native.pace import TRIAL_WORK, Pace
from allfives.native.rng import RNG

from . import beliefs, endgame, forecast, playouts, prepare, score_model, search
from .forecast import Forecast as Forecast
from .from_view import beliefs_of, moves_of
from .net import NET, SCRATCH
from .nets import net_file
from .position import POSITION
from .search import Effort as Effort
from .tiles import halves_of
from .variant import variant_of

PACE = Pace()


class Estimate(NamedTuple):
    chance: float  # to win the game
    error: float  # the standard error of the gap to the best play


def log_odds(view: View) -> dict[Play, float]:
    """The net's log odds of winning after each choice."""
    plays = view.choices
    odds = np.zeros(len(plays))
    search.log_odds(_query(view, 0), moves_of(view.layout, plays), odds)
    return dict(zip(plays, odds.tolist(), strict=True))


def greedy_margins(view: View, seed: int, deals: int) -> dict[Play, float]:
    """Each choice's mean margin at the end of the hand, if `greedy` plays the rest."""
    plays = view.choices
    margins = np.zeros(len(plays))
    search.greedy_margins(_query(view, seed, needs_net=False), moves_of(view.layout, plays), deals, margins)
    return dict(zip(plays, margins.tolist(), strict=True))


def win_chances(view: View, seed: int, effort: Effort, plays: tuple[Play, ...] = ()) -> dict[Play, Estimate]:
    """Search for the chance to win the game after each of `plays`, or by default after each choice."""
    plays = plays or view.choices
    chances, errors = np.zeros((2, len(plays)))
    query, moves = _query(view, seed), moves_of(view.layout, plays)
    start = time.perf_counter()
    if view.rules.players == 2 and not view.boneyard:
        endgame.solve(query, moves, effort.work, chances, errors)
    else:
        search.search(query, moves, effort, chances, errors)
    PACE.note(int(query.scratch["work"][0]), time.perf_counter() - start)
    # Rounded, so that plays which are equally sure tie.
    return dict(zip(plays, map(Estimate, chances.round(9).tolist(), errors.tolist()), strict=True))


def rank(view: View, seed: int, effort: Effort, plays: tuple[Play, ...] = ()) -> dict[Play, Estimate]:
    """Like `win_chances`, but sorted with the best first."""
    estimates, odds = win_chances(view, seed, effort, plays), log_odds(view)
    # Plays tie when the game is as good as decided. The net breaks the tie, and puts a play that wins at once first.
    return dict(sorted(estimates.items(), key=lambda item: (-item[1].chance, -odds[item[0]])))


def timely_effort(view: View) -> Effort:
    """The usual effort, or less if this machine could not finish that within `PACE.limit`."""
    if PACE.needs_trial:
        win_chances(view, 0, Effort(work=TRIAL_WORK))
    return Effort(work=PACE.allowed(Effort().work))


def expected_chance(view: View, seed: int, deals: int) -> float:
    """A seat's chance to win as of its next turn, averaged over this many sampled deals."""
    return forecast.expected_chance(_query(view, seed), deals)


def forecasts(view: View, seed: int, deals: int, plays: tuple[Play, ...]) -> list[Forecast]:
    """What tends to follow each of these plays."""
    totals = np.zeros(len(plays), forecast.TOTALS)
    forecast.forecasts(_query(view, seed), moves_of(view.layout, plays), deals, totals)
    return [Forecast(*(float(total[name] / total["weight"]) for name in Forecast._fields)) for total in totals]


def sample_deal(view: View, seed: int) -> Deal:
    """A deal chosen uniformly from those that fit a view."""
    position = np.zeros(1, POSITION)
    beliefs.sample_deal(_query(view, seed, needs_net=False), position)
    return deal_from(view.rules, [Tile(*halves_of(code)) for code in position["deck"][0].tolist()])


def random_hands(rules: Rules, seed: int, hands: int) -> int:
    """Shuffle, play and pay this many hands at random. Returns the number of plays."""
    prepare("playouts")
    rng = np.zeros(1, RNG)
    rng["state"] = seed
    return playouts.random_hands(variant_of(rules), rng, hands)[0]


def warm_up() -> None:
    """Call every compiled function that the players and the coach need. The compiler process runs this."""
    for rules in ("all-fives", "cutthroat"):
        game = Game.new(rules, seed=0)
        view = game.view(game.turn)
        log_odds(view)
        greedy_margins(view, 0, 1)
        win_chances(view, 0, Effort(work=0))
        expected_chance(view, 0, 1)
        forecasts(view, 0, 1, view.choices)
        sample_deal(view, 0)


def _query(view: View, seed: int, needs_net: bool = True) -> beliefs.Query:
    """Load the compiled functions if need be, and return the argument that they all start with."""
    prepare()
    scratch = np.zeros(1, SCRATCH)
    scratch["rng"]["state"] = seed
    net = weights.load(NET, net_file(view.rules)) if needs_net else np.zeros(0, NET)
    return beliefs.Query(*beliefs_of(view), score_model.fitted_variant(view.rules), scratch, net)
