"""What can be said for one play against another, by theme. It decides what tempts, and steers the mining."""

from allfives import Play, View
from allfives.games.fives.kernel import engine
from allfives.games.fives.kernel.engine import Forecast
from allfives.games.fives.players import simple
from allfives.games.fives.rules import scoring

DEALS = 600
Forecasts = dict[Play, Forecast]
Merits = dict[str, float]
"""By theme, a play's advantage, as a multiple of the least that a player would notice. Smaller ones are left out."""

_POINTS = 1.5
_MUST_DRAW = 0.2
_WINS_HAND = 0.12
_WINS_GAME = 0.06
_PIPS = 4


def forecasts_of(view: View, plays: tuple[Play, ...], deals: int = DEALS, seed: int = 0) -> Forecasts:
    return dict(zip(plays, engine.forecasts(view, seed, deals, plays), strict=True))


def merits(view: View, play: Play, other: Play, forecasts: Forecasts) -> Merits:
    """The ways in which `play` does better than `other`, leaving aside what each scores."""
    this, that = forecasts[play], forecasts[other]
    points = _POINTS / scoring.per_point(view.rules)
    is_late = min(view.held) <= 3
    sheds = is_late and play.tile.pips >= 7 and this.wins_hand < 0.5 and this.wins_hand < that.wins_hand + _WINS_HAND
    every = {
        "deny": (that.reply_points - this.reply_points) / points,
        "set-up": (this.next_points - that.next_points) / points,
        "block": (this.next_seat_stuck - that.next_seat_stuck) / _MUST_DRAW * (this.next_seat_stuck >= 0.4),
        "keep-a-play": (that.stuck - this.stuck) / _MUST_DRAW,
        "go-out": (this.wins_hand - that.wins_hand) / _WINS_HAND,
        "shed": (play.tile.pips - other.tile.pips) / _PIPS * sheds,
        "partner": (this.partner_points - that.partner_points) / points,
        "target": max(that.reply_wins - this.reply_wins, this.next_wins - that.next_wins) / _WINS_GAME,
    }
    return {theme: size for theme, size in every.items() if size >= 1}


def sort_of(view: View, answer: Play) -> str:
    """`take` if the answer alone scores most, `tie` if it shares that, `pass` if it scores less, and else `quiet`."""
    points, most = simple.points(view, answer), max(simple.points(view, p) for p in view.choices if p != answer)
    return "take" if points > most else "pass" if points < most else "tie" if points else "quiet"
