"""Where the tiles that a seat cannot see may be: what is certain, and rough chances for the rest."""

from itertools import combinations

Holdings = dict[int, int]
"""For each other seat, the mask of the tiles that it may hold."""

_ROUNDS = 3  # of proportional fitting, which is close enough by then


def narrowed(possible: Holdings, held: tuple[int, ...]) -> Holdings | None:
    """Take from each seat the tiles that others need to fill their hands. None if no deal fits.

    This is Hall's condition, so each tile that is left to a seat is there in some deal.
    """
    result = dict(possible)
    for size in range(1, len(possible) + 1):
        for seats in combinations(possible, size):
            tiles = needed = 0
            for seat in seats:
                tiles |= possible[seat]
                needed += held[seat]
            if tiles.bit_count() < needed:
                return None
            if tiles.bit_count() == needed:
                for other in possible.keys() - seats:
                    result[other] &= ~tiles
    return result


class Unseen:
    """`favoured` is a seat, some tiles, and how many times likelier than another seat it is to hold each of them."""

    def __init__(self, possible: Holdings, held: tuple[int, ...], favoured: tuple[int, int, float]) -> None:
        self.possible = narrowed(possible, held) or possible
        self._held = held
        self._favoured = favoured
        self._expected: dict[int, list[tuple[int, int, float]]] = {}

    def may_play(self, seat: int, tiles: int, suit: int) -> bool:
        """Whether any deal lets a seat play one of `tiles`, when it must follow with one of `suit` if it can."""
        possible = self.possible[seat]
        if possible & tiles & suit or not possible & tiles:
            return bool(possible & tiles)
        if_void = narrowed(self.possible | {seat: possible & ~suit}, self._held)
        return bool(if_void and if_void[seat] & tiles)

    def holds_any(self, seat: int, tiles: int) -> float:
        """The chance that a seat holds at least one of some tiles."""
        if not tiles & self.possible[seat]:
            return 0.0
        none = 1.0
        for group, size, expected in (self._expected or self._fit())[seat]:
            for drawn in range((group & tiles).bit_count()):
                none *= 1 - expected / (size - drawn)
                if none <= 0:
                    return 1.0
        return 1 - none

    def _fit(self) -> dict[int, list[tuple[int, int, float]]]:
        """Group the tiles that are alike, and find how many of each group each seat is expected to hold."""
        favoured_seat, favoured_tiles, odds = self._favoured
        groups = [0]
        for tiles in self.possible.values():
            groups[0] |= tiles
        for tiles in (*self.possible.values(), favoured_tiles):
            groups = [part for group in groups for part in (group & tiles, group & ~tiles) if part]
        sizes = [group.bit_count() for group in groups]
        shares = {
            seat: [
                (odds if seat == favoured_seat and group & favoured_tiles else 1.0) * size if group & tiles else 0.0
                for group, size in zip(groups, sizes, strict=True)
            ]
            for seat, tiles in self.possible.items()
        }
        for _ in range(_ROUNDS):
            for seat, row in shares.items():
                scale = self._held[seat] / (sum(row) or 1)
                shares[seat] = [share * scale for share in row]
            for at, column in enumerate(list(zip(*shares.values(), strict=True))):
                scale = sizes[at] / (sum(column) or 1)
                for row in shares.values():
                    row[at] *= scale
        self._expected = {seat: list(zip(groups, sizes, row, strict=True)) for seat, row in shares.items()}
        return self._expected
