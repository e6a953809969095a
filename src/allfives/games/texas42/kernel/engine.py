"""The kernel's interface for the players and the coach: functions from a seat's view to figures about its moves."""

import time
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules import Bid, Game, Move, Rules, Trump, View
from allfives.games.texas42.rules.bidding import legal_trumps
from allfives.native import weights
from allfives.native.compiling import Array
from allfives.native.pace import TRIAL_WORK, Pace

from . import forecast, inference, prepare, score_model, search, solving
from .from_view import code_of, codes_of, history_of
from .net import NET, SCRATCH
from .nets import SHIPPED_NET, net_file
from .search import Effort as Effort
from .solving import can_be_made as can_be_made
from .solving import makes_often as makes_often
from .solving import most_winning as most_winning
from .solving import open_points as open_points
from .solving import solve as solve
from .tiles import COUNT_TILES, tiles_of
from .variant import variant_of

PACE = Pace()
_SPARE_DEALS = 32  # beyond those wanted, for resampling by weight to choose from


class Estimate(NamedTuple):
    """What follows a move, for the seat's side."""

    chance: float  # to win the game
    error: float  # the standard error of the gap to the best move
    hand: float  # the chance to make its bid or set the other's. A hand that is thrown in counts half
    points: float  # the mean that it has taken when the hand stops


class Forecast(NamedTuple):
    """Means over likely deals after a move, for the seat's side. Most are shares of those deals."""

    hand: float  # as in `Estimate`
    points: float
    trick: float  # it takes the open trick, or the one that this move leads
    trumped: float  # an opponent takes that with a trump, on a lead that is no trump
    next_trick: float
    stands: float  # this seat ends as the bidder
    won: dict[Tile, float]  # it has taken each count tile when the hand stops
    lost: dict[Tile, float]  # the opponents have


def instant(view: View) -> dict[Move, float]:
    """The net's value of each legal move. A gap of 1 is that between losing and winning the hand."""
    return _net_values(view, view.legal)[0]


def swing(view: View) -> float:
    """For the seat on turn: what winning the hand, and not losing it, adds to the chance to win the game."""
    return _net_values(view, view.legal[:1])[1]


def rank(view: View, seed: int, effort: Effort = Effort(), moves: Sequence[Move] = ()) -> dict[Move, Estimate]:  # noqa: B008
    """Search each of `moves`, or by default each legal move. The best comes first."""
    values = _net_values(view, moves or view.legal)[0]
    ordered = sorted(values, key=lambda move: -values[move])
    tallies = np.zeros(len(ordered), search.TALLY)
    for at, move in enumerate(ordered):
        tallies[at]["move"], tallies[at]["value"] = code_of(move), values[move]
    query, start = _query(view, seed), time.perf_counter()
    search.search(query, effort, tallies)
    PACE.note(int(query.scratch["work"][0]), time.perf_counter() - start)
    # The sort is stable, so the net breaks a tie.
    found = sorted(((move, tallies[at]) for at, move in enumerate(ordered)), key=lambda item: -round(item[1]["gap"], 9))
    best = found[0][1]
    estimates: dict[Move, Estimate] = {}
    for move, tally in found:
        chance, hand, points = tally["means"].tolist()
        error = (tally["error"] ** 2 + best["error"] ** 2) ** 0.5 if estimates else 0.0
        estimates[move] = Estimate(_as_chance(chance), float(error), _as_chance(hand), min(max(points, 0.0), 42.0))
    return estimates


def timely_effort(view: View) -> Effort:
    """The usual effort, or less if this machine could not finish that within `Pace.limit`."""
    if PACE.needs_trial:
        rank(view, 0, Effort(work=TRIAL_WORK, prunes=False))
    return Effort(work=PACE.allowed(Effort().work))


def make_chances(view: View, bid: Bid) -> dict[Trump, float]:
    """The chance to make a bid with each trump, if it stands, best first. It is for the seat that names trump."""
    if bid.partner_names_trump and view.stage == "bid":
        return {}
    trumps = legal_trumps(view.rules, bid)
    chances = np.zeros(len(trumps))
    search.make_chances(_query(view, 0), bid.points, codes_of(trumps), chances)
    return dict(sorted(zip(trumps, chances.tolist(), strict=True), key=lambda item: -item[1]))


def forecasts(view: View, seed: int, deals: int, moves: Sequence[Move]) -> list[Forecast]:
    """What tends to follow each of these moves, on the same deals."""
    totals = np.zeros(len(moves), forecast.TOTALS)
    forecast.forecasts(_query(view, seed), codes_of(moves), deals, totals)
    count_tiles, found = [TILES[tile] for tile in COUNT_TILES.tolist()], []
    for total in totals:
        weight = float(total["weight"])
        won, lost = (
            {tile: share / weight for tile, share in zip(count_tiles, side, strict=True)}
            for side in total["taken"].tolist()
        )
        means = {name: float(total[name]) / weight for name in Forecast._fields[:-2]}
        found.append(Forecast(**means, won=won, lost=lost))
    return found


def expected_chance(view: View, seed: int, deals: int) -> float:
    """A seat's chance to win the game at any moment of a hand, averaged over this many likely deals."""
    return _as_chance(forecast.expected_chance(_query(view, seed), deals, 1))


def chance_before_deal(view: View, seed: int, deals: int) -> float:
    """A seat's chance as this hand began, averaged over all the tiles that it could have been dealt."""
    return _as_chance(forecast.expected_chance(_query(view, seed), deals, 0))


def chance_at(rules: Rules, scores: Sequence[int], side: int) -> float:
    """A side's chance between hands, from the score alone."""
    prepare()
    return score_model.chance_between_hands(variant_of(rules), int(scores[side]), int(scores[1 - side]))


def likely_deals(view: View, seed: int, count: int) -> list[Deal]:
    """Deals that fit a view, drawn by how likely they make the other seats' moves."""
    return [_deal_of(each) for each in _resampled(_query(view, seed), seed, count).tolist()]


def yardstick_deals(view: View, seed: int, count: int) -> Array:
    """Likely deals as rows of bits. The shipped net weights them, so that ALLFIVES_WEIGHTS leaves a yardstick alone."""
    return _resampled(_query(view, seed, SHIPPED_NET), seed, count)


def sample_deal(view: View, seed: int) -> Deal:
    """A deal chosen uniformly from those that fit a view."""
    hands = np.zeros(4, np.int64)
    inference.uniform_deal(_query(view, seed), hands)
    return _deal_of(hands.tolist())


def warm_up() -> None:
    """Call every compiled function that the players and the coach need. The compiler process runs this."""
    game = Game.new(seed=0)
    view = game.view(game.turn)
    rank(view, 0, Effort(work=0))
    make_chances(view, Bid("bid", 30))
    forecasts(view, 0, 1, view.legal)
    expected_chance(view, 0, 1)
    chance_at(view.rules, view.scores, 0)
    likely_deals(view, 0, 1)
    sample_deal(view, 0)
    solving.warm_up()


def _net_values(view: View, moves: Sequence[Move]) -> tuple[dict[Move, float], float]:
    values = np.zeros(len(moves))
    span = search.net_values(_query(view, 0), codes_of(moves), values)
    return dict(zip(moves, values.tolist(), strict=True)), span


def _resampled(query: inference.Query, seed: int, count: int) -> Array:
    """Draw from a pool of weighted deals at even steps (systematic resampling), which repeats the fewest."""
    pool = 2 * count + _SPARE_DEALS
    hands, likelihoods = np.zeros((pool, 4), np.int64), np.zeros(pool)
    inference.weighted_deals(query, hands, likelihoods)
    sums, start = list(accumulate(likelihoods.tolist())), Random(seed).random()
    drawn = np.zeros((count, 4), np.int64)
    for at in range(count):
        drawn[at] = hands[bisect_left(sums, (start + at) / count * sums[-1])]
    return drawn


def _as_chance(estimate: float) -> float:
    """Rounded, so that moves which are equally sure tie."""
    return round(min(max(estimate, 0.0), 1.0), 9)


def _deal_of(hands: list[int]) -> Deal:
    return Deal(tuple(map(tiles_of, hands)), ())


def _query(view: View, seed: int, file: Path | None = None) -> inference.Query:
    """Load the compiled functions if need be, and return the argument that they all start with."""
    prepare()
    scratch = np.zeros(1, SCRATCH)
    scratch["rng"]["state"] = seed
    net, sampler = weights.load(NET, file or net_file()), np.zeros(1, inference.SAMPLER)
    return inference.Query(variant_of(view.rules), history_of(view), scratch, net, sampler)
