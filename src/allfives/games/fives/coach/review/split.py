"""What All Fives gives to `core.review.split`: whether a game starts even, and its missed claims."""

from collections.abc import Collection, Sequence

from allfives.core.review import odds as shared_odds
from allfives.core.review import split
from allfives.core.review.findings import Finding
from allfives.core.review.odds import BySide, Odds
from allfives.games.fives.rules import Game, Laid


def even_start(game: Game) -> BySide | None:
    """Each side's chance at the start, unless the game was taken up from a position or from given scores."""
    return None if game.hands[0].opening else shared_odds.even(game.rules)


def plain_odds(game: Game) -> Odds | None:
    """The odds of a game that needs no search for them."""
    return shared_odds.without_search(game, even_start(game))


def splits(
    game: Game,
    names: Sequence[str],
    findings: Sequence[Finding],
    odds: Odds | None,
    stood_in: Collection[int] = (),
    is_given_up: bool = False,
) -> list[split.Split | None]:
    missed = {step.seat for hand in game.hands for step in hand.history if isinstance(step, Laid) and step.missed}
    return split.splits(
        game, names, findings, odds or plain_odds(game), stood_in, {"missed claims": missed}, is_given_up
    )
