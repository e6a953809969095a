"""Who may resign a game, and the words for it. Both are the same in every game."""

from allfives.core.errors import IllegalPlayError
from allfives.core.game import GameRules


def check_resignation(rules: GameRules, seat: int, game_winner: int | None) -> None:
    if seat not in range(rules.players):
        raise IllegalPlayError(f"there is no seat {seat!r}: the seats are 0 to {rules.players - 1}")
    if rules.sides != 2:
        raise IllegalPlayError(f"with {rules.sides} sides, a game does not end when one resigns")
    if game_winner is not None:
        raise IllegalPlayError("the game is already over")


def resigned_in_words(name: str, is_abandoned: bool) -> str:
    """In the past tense, so that it may follow any name, even "You"."""
    return f"{name} {'abandoned the game' if is_abandoned else 'resigned'}"
