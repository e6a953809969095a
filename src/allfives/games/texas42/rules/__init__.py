"""The rules of Texas 42, as immutable values. They need only the standard library."""

from allfives.games.texas42.rules.game import Game
from allfives.games.texas42.rules.hand import Hand
from allfives.games.texas42.rules.moves import PASS, Bid, Move, Step
from allfives.games.texas42.rules.options import Rules
from allfives.games.texas42.rules.trumps import TRUMPS, Trump
from allfives.games.texas42.rules.view import Trick, View

__all__ = ["PASS", "TRUMPS", "Bid", "Game", "Hand", "Move", "Rules", "Step", "Trick", "Trump", "View"]
