"""A hand from a real table: what its moves rule out for the seats whose tiles are not written, and a deal that fits."""

from collections.abc import Mapping

from allfives.core.errors import RecordError
from allfives.core.records.values import tile_list
from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules import Bid, Hand, Trump
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.words import suit_words

_Place = tuple[int, int]
"""A seat, and one of the places in its hand for a tile that has not been seen."""


class UnseenTiles:
    """Takes the moves of the unknown seats, and keeps in `deal` one way in which their tiles can have lain."""

    def __init__(self, held: Mapping[int, tuple[Tile, ...]], names: tuple[str, ...], where: str) -> None:
        self._names, self._where = names, where
        missing = [seat for seat in range(4) if seat not in held]
        self.seats = frozenset(missing if len(missing) > 1 else ())
        """The seats that are not known at the start. One alone is known, since it has the tiles that are left."""
        self._seen = [held.get(seat, ()) for seat in range(4)]
        self._ruled_out: list[dict[Tile, str]] = [{} for _ in range(4)]
        """By seat, the tiles that it cannot have been holding, each with the reason."""
        self._least_doubles = [0] * 4
        self._refit("")

    def bid(self, seat: int, bid: Bid) -> None:
        """Take a plunge or a splash."""
        self._least_doubles[seat] = needed = DOUBLES_NEEDED[bid.kind]
        self._refit(f"a {bid.kind} needs {needed} doubles, and the other hands leave {self._names[seat]} fewer")

    def play(self, seat: int, tile: Tile, hand: Hand, line: int) -> None:
        assert hand.trump
        name = self._names[seat]
        if holder := next((self._names[each] for each in range(4) if tile in self._seen[each]), None):
            raise RecordError(f"{name} does not hold {tile}; {holder} does")
        if reason := self._ruled_out[seat].get(tile):
            raise RecordError(f"{name} cannot hold {tile} unless there was a renege: {reason}")
        self._seen[seat] += (tile,)
        self._refit(f"{name} cannot hold {tile}: the bids and plays so far put it in another hand")
        due = [other for other in self._unseen() if tile not in hand.trump.playable((tile, other), hand.led)]
        if due := [other for other in due if other not in self._ruled_out[seat]]:
            duty = _duty(hand.trump, hand.led)
            self._ruled_out[seat] |= dict.fromkeys(due, f"{self._where} {line} {duty}, and {name} played {tile}")
            tiles = due[0] if len(due) == 1 else f"one of {tile_list(due)}"
            self._refit(f"{tile} is a renege: {duty}, and however the tiles lie, {name} holds {tiles}")

    def in_doubt(self) -> frozenset[int]:
        """The seats for which more than one set of seven tiles fits the moves so far."""
        return frozenset(
            seat
            for seat in self.seats
            if any(self._fit(barred=(seat, tile)) for tile in self.deal.hands[seat][len(self._seen[seat]) :])
        )

    def _unseen(self) -> list[Tile]:
        seen = {tile for tiles in self._seen for tile in tiles}
        return [tile for tile in TILES if tile not in seen]

    def _refit(self, refusal: str) -> None:
        if not (deal := self._fit()):
            raise RecordError(refusal)
        self.deal = deal

    def _fit(self, barred: tuple[int, Tile] | None = None) -> Deal | None:
        """Give each unseen tile a place, by bipartite matching. `barred` is a seat and a tile that it may not have."""
        free = [(seat, at) for seat in range(4) for at in range(7 - len(self._seen[seat]))]
        lacking = [
            least - sum(tile.is_double for tile in seen)
            for least, seen in zip(self._least_doubles, self._seen, strict=True)
        ]
        filled: dict[_Place, Tile] = {}

        def put(tile: Tile, tried: set[_Place]) -> bool:
            for place in (*free, *filled):
                seat, at = place
                is_ruled_out = tile in self._ruled_out[seat] or (seat, tile) == barred
                if place in tried or is_ruled_out or (at < lacking[seat] and not tile.is_double):
                    continue
                tried.add(place)
                if place not in filled:
                    free.remove(place)
                elif not put(filled[place], tried):
                    continue
                filled[place] = tile
                return True
            return False

        has_room = all(doubles + len(seen) <= 7 for doubles, seen in zip(lacking, self._seen, strict=True))
        if not has_room or not all(put(tile, set()) for tile in self._unseen()):
            return None
        guessed = [sorted(tile for (each, _), tile in filled.items() if each == seat) for seat in range(4)]
        return Deal(tuple((*seen, *reversed(rest)) for seen, rest in zip(self._seen, guessed, strict=True)), ())


def _duty(trump: Trump, led: Tile | None) -> str:
    if trump.is_sevens or led is None:
        return "the tile nearest to seven pips was due"
    return f"{suit_words(trump.calls(led))} were called"
