"""How much chance to win a move gave up, by the searches of Texas 42. `core.review.grading` has the method."""

from functools import partial
from math import isclose
from typing import NamedTuple

from allfives.core.review.findings import Option
from allfives.core.review.grading import checked, is_as_good, loss_of
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.kernel.engine import Effort, Estimate
from allfives.games.texas42.players.strong import preferred
from allfives.games.texas42.rules import Bid, Move, Trump, View
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.moves import MARK

__all__ = ["Assessment", "Ranking", "assess", "best_first", "equal_moves", "estimate", "is_as_good", "options_of"]

_TRIAL, _SECOND_SEARCH = 0.15, 2
"""The least and the most work of a second search, as multiples of the most that the first may do."""
_NO_CHOICE = 0.05
"""Likewise for a turn with nothing to grade, where only the chance to win is wanted."""
_NEARLY_DECIDED, _DECIDING_DEALS = 0.1, 200
"""With a chance to win the hand this close to 0 or 1, this many deals are played out to see if any goes otherwise."""

Ranking = dict[Move, Estimate]
"""Moves with their chances to win, best first."""


class Assessment(NamedTuple):
    ranking: Ranking
    """It has one of each set of equal tiles, and the move that was made is among them."""
    loss: float


def assess(view: View, made: Move, seed: int) -> Assessment:
    """Find a move's loss. The first search is that of a hint, so following one loses nothing."""
    equals = equal_moves(view)
    if len(equals[made]) == len(view.legal):
        return Assessment({made: estimate(view, made, seed)}, 0.0)
    ranking = best_first(view, engine.rank(view, seed, Effort()))
    same = next(move for move in ranking if move in equals[made])
    if _keeps_every_trick(view, made) or _is_decided(view, ranking, same, seed):
        ranking = _with_first(ranking, same)
    second = checked(ranking, same, partial(_search_again, view, same, seed + 1))
    if second is not ranking:
        ranking = _preferred_first(view, second)
    return Assessment({made if move == same else move: each for move, each in ranking.items()}, loss_of(ranking, same))


def best_first(view: View, ranking: Ranking) -> Ranking:
    """A ranking of every legal move, with the move of a hint first and only one of each set of equal tiles."""
    return _one_of_each(_preferred_first(view, ranking), equal_moves(view))


def estimate(view: View, move: Move, seed: int) -> Estimate:
    """A rough chance after a move that is not to be graded."""
    return engine.rank(view, seed, _effort(_NO_CHOICE), (move,))[move]


def options_of(view: View, ranking: Ranking) -> list[Option]:
    """A tile's equals that the ranking leaves out are listed with it."""
    equals, options = equal_moves(view), []
    for move, each in ranking.items():
        chance, error, wins_hand = (
            round(figure, 4) for figure in (each.chance, each.error, _wins_hand(view, move, each))
        )
        option = Option(play=str(move), chance=chance, error=error, points=round(each.points), wins_hand=wins_hand)
        if same := [str(other) for other in equals[move] if other not in ranking]:
            option["same"] = same
        options.append(option)
    return options


def _wins_hand(view: View, move: Move, found: Estimate) -> float:
    """Where a move settles the contract, this is the chance to make it, so it is taken from the table of trumps."""
    if isinstance(move, Trump) and view.bid:
        return engine.make_chances(view, view.bid)[move]
    if isinstance(move, Bid) and move.kind == "bid" and view.seat == view.shaker:
        return max(engine.make_chances(view, move).values())
    return found.hand


def _search_again(view: View, made: Move, seed: int, moves: tuple[Move, ...], precision: float) -> Ranking:
    """A short search, and if that is not precise enough, one that is as much longer as its error calls for."""
    trial = engine.rank(view, seed, _effort(_TRIAL), moves)
    # The first move has no error of its own.
    error = trial[made].error or max(each.error for each in trial.values())
    if error <= precision:
        return trial
    return engine.rank(view, seed, _effort(min(_TRIAL * (error / precision) ** 2, _SECOND_SEARCH)), moves)


def _effort(times: float) -> Effort:
    return Effort(work=int(times * Effort().work), prunes=False)


def _preferred_first(view: View, ranking: Ranking) -> Ranking:
    return _with_first(ranking, preferred(view, ranking))


def _with_first(ranking: Ranking, move: Move) -> Ranking:
    """For a move that is as good as the top one. It is given that one's chance, so that the order still holds."""
    top = next(iter(ranking.values()))
    tied = {move: ranking[move]._replace(chance=top.chance, error=0.0)}
    return tied | {other: each for other, each in ranking.items() if other != move}


def _one_of_each(ranking: Ranking, equals: dict[Move, tuple[Move, ...]]) -> Ranking:
    """The first of each set of equal tiles."""
    order = list(ranking)
    return {move: each for move, each in ranking.items() if move == min(equals[move], key=order.index)}


def _keeps_every_trick(view: View, made: Move) -> bool:
    """Whether the seat could have laid down, and still can. No sample is needed to know that nothing is better."""
    if not (isinstance(made, Tile) and view.trump and sure_leads(view)):
        return False
    called = view.trump.calls(made)
    return all(view.trump.rank(tile, called) <= view.trump.rank(made, called) for tile in view.unseen)


def _is_decided(view: View, ranking: Ranking, made: Move, seed: int) -> bool:
    """Whether the move always wins the hand or the best one never does, where no more than that is scored.

    The search leans on the net's values, which may differ a little even then.
    """
    best = next(iter(ranking))
    if made == best or not (view.trump and view.bid) or (view.rules.scoring == "points" and view.bid.points < MARK):
        return False
    if _NEARLY_DECIDED < ranking[best].hand < 1 - _NEARLY_DECIDED:
        return False
    move, result = (made, 1) if ranking[best].hand > 0.5 else (best, 0)
    (forecast,) = engine.forecasts(view, seed, _DECIDING_DEALS, (move,))
    return isclose(forecast.hand, result, abs_tol=1e-9)
