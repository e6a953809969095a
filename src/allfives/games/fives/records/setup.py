"""The lines of a hand above its first play: the deal, and any scores and position that it starts from."""

from allfives.core.errors import RecordError, quote
from allfives.core.records.setup import WrittenDeal, check_scores_so_far
from allfives.core.records.values import is_nothing, is_unknown, tile_list
from allfives.core.shuffle import Deal
from allfives.core.tiles import Tile, parse_tiles
from allfives.games.fives.records.seats import Seats
from allfives.games.fives.rules import Hand, Layout, Rules
from allfives.games.fives.rules.layout import lay_plays
from allfives.games.fives.rules.notation import read_suits
from allfives.games.fives.rules.opening import Opening, check_scores


class Setup(WrittenDeal):
    """Collects those lines, and checks each as it comes."""

    seats: Seats

    def __init__(self, rules: Rules, seats: Seats, before: Hand | None) -> None:
        super().__init__(rules, seats)
        self.rules = rules
        self._before = before
        self.boneyard: tuple[Tile, ...] | None = None
        self.turn: int | None = None
        self._scores = (0,) * rules.sides
        self._table: Layout | None = None
        self._lacks: dict[int, frozenset[int]] = {}
        self._heaviest_leads = False
        self._led_by: int | None = None

    @property
    def is_whole(self) -> bool:
        """Whether the place of every tile that can come into play is known."""
        return len(self.held) == self.rules.players and not (self.undealt and self.rules.draw)

    @property
    def boneyard_size(self) -> int:
        """That of a fresh deal."""
        return len(self.rules.tiles) - self.rules.players * self.rules.hand_size

    @property
    def _laid(self) -> int:
        return len(self._table.placed) if self._table else 0

    def read_holding(self, seat: int, text: str) -> None:
        self.hold(seat, text, None if self._laid else self.rules.hand_size)
        self._check_lacks(seat)

    def read_boneyard(self, text: str) -> None:
        if is_unknown(text):
            return
        if "?" in text:
            raise RecordError('write the whole boneyard, or only a ? and then each draw like "draw 6-1"')
        self.boneyard = () if is_nothing(text) else self.deal(parse_tiles(text.rstrip(". ")))
        size = self.boneyard_size
        if not self._laid and len(self.boneyard) != size:
            lacks = f": it lacks {tile_list(self.undealt)}" if len(self.held) == self.rules.players else ""
            raise RecordError(f"the boneyard has {len(self.boneyard)} tiles, and must have {size}{lacks}")

    def read_scores(self, text: str) -> None:
        scores = self.seats.read_scores(text, self.rules, ", ".join(["60", "85", "40", "0"][: self.rules.sides]))
        if self._before:
            check_scores_so_far(scores, self._before.scores)
            return
        check_scores(self.rules, scores, in_mid_hand=True)  # a line "table" may follow
        self._scores = scores

    def read_table(self, text: str) -> None:
        self._check_first_hand("table")
        if self.held or self.boneyard is not None:
            raise RecordError('the line "table" goes above what the players hold')
        empty = Layout(self.rules)
        self._table = [empty, *lay_plays(empty, "" if is_nothing(text) else text)][-1]
        self.deal([placed.tile for placed in self._table.placed])

    def read_lacks(self, seat: int, text: str) -> None:
        if not self._table:
            raise RecordError('"lacks" belongs to a position, under its line "table"')
        self._lacks[seat] = frozenset() if is_nothing(text) else read_suits(text)
        self._check_lacks(seat)

    def read_turn(self, text: str) -> None:
        self.turn = self.seats.seat_in(text)

    def read_led_by(self, text: str) -> None:
        if not self._laid:
            raise RecordError('"led by" belongs to a position, under its line "table"')
        self._led_by = self.seats.seat_in(text)

    def read_lead(self, text: str) -> None:
        self._check_first_hand("lead")
        if text.lower().rstrip(". ") != "heaviest":
            raise RecordError(f'write "lead: heaviest", or leave the line out; {quote(text)} is not read')
        self._heaviest_leads = True

    def check_complete(self) -> None:
        """Called once all the lines are read."""
        if not self._laid:
            return
        for seat in range(self.rules.players):
            if seat not in self.held:
                raise RecordError(
                    f"with tiles on the table, a hand needs the line {self.seats.line(seat, ' holds: …')}"
                )
        if self.boneyard is not None and self.undealt:
            raise RecordError(f"the boneyard lacks {tile_list(self.undealt)}")

    def start(self, deal: Deal, first: int | None) -> Hand:
        """The hand before its first play. Where the rules do not say who plays first, it is the seat `first`."""
        turn = next(seat for seat in (self.turn, first, 0) if seat is not None)
        if not self._table and not any(self._scores) and not self._heaviest_leads:
            return Hand.start(self.rules, deal, self._before, turn)
        lacks = tuple(self._lacks.get(seat, frozenset()) for seat in range(self.rules.players))
        layout = self._table or Layout(self.rules)
        opening = Opening(self._scores, None if self._heaviest_leads else turn, layout, lacks, self._led_by)
        return Hand.take_up(self.rules, deal, opening)

    def deal(self, tiles: list[Tile]) -> tuple[Tile, ...]:
        for tile in tiles:
            check_in_set(self.rules, tile)
        return super().deal(tiles)

    def _check_first_hand(self, key: str) -> None:
        if self._before:
            raise RecordError(f'only the first hand can have a line "{key}"')

    def _check_lacks(self, seat: int) -> None:
        for tile in self.held.get(seat, ()):
            if lacked := self._lacks.get(seat, frozenset()).intersection(tile):
                raise RecordError(f"{self.seats.names[seat]} holds {tile}, and so does not lack {max(lacked)}")


def check_in_set(rules: Rules, tile: Tile) -> None:
    if tile not in rules.tiles:
        raise RecordError(f"{tile} is left out of the set when three players take nine tiles each")
