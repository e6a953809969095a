"""What Texas 42 gives to `core.review.split`: whether a game starts even."""

from allfives.core.review import odds
from allfives.core.review.odds import BySide, Odds
from allfives.games.texas42.rules import Game


def even_start(game: Game) -> BySide | None:
    """Each side's chance at the start, unless the game was taken up from a position or from uneven scores."""
    first = game.hands[0]
    return odds.even(game.rules) if first.given_moves is None and len({*first.scores_before}) == 1 else None


def plain_odds(game: Game) -> Odds | None:
    """The odds of a game that needs no search for them."""
    return odds.without_search(game, even_start(game))
