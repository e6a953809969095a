"""The JSON of the table of trumps. The names are those of the OpenAPI document."""

from allfives.core.shapes import Shape


class TrumpChance(Shape):
    """The hand as it would stand under one trump."""

    play: str
    """The move that names it, such as `trump 5`."""
    name: str
    """In words: `fives`, `follow me`, `nello`."""
    bid: int
    """The table's bid; or for nello and sevens, if that is under 42, 42."""
    chance: float
    """To make `bid`."""
    trumps: list[str]
    """From the top down."""
    winners: list[str]
    """The other tiles that no unseen tile of their suit beats. In nello and sevens, all but the offs."""
    offs: list[str]
    """The rest. In nello they are the dangerous tiles, and in sevens those that are two or more pips from seven."""
    at_risk: list[str]
    """The count tiles that the hand may lose. It is empty when every trick is needed, as count is then of no matter."""
    note: str
    """All that in a sentence or two."""


class TrumpTable(Shape):
    """What a hand is worth under each trump."""

    bid: int
    """In points, with 42 to a mark."""
    trumps: list[TrumpChance]
    """The likeliest first."""
    note: str | None
    """What matters in a plunge or a splash, if one may be bid or the partner has bid it."""
