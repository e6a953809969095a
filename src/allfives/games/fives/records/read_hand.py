"""Reading one hand of a record: telling its lines apart, and handing each to the part that checks it."""

from allfives.core.errors import NotationError, RecordError, quote
from allfives.core.game import ReadHand
from allfives.core.records.lines import Line, RecordWarning
from allfives.core.records.read import holder
from allfives.core.records.setup import OnceOnly, check_not_misspelt, keyword_in, setup_advice
from allfives.games.fives.records.part_deal import PartDeal, counts_at_end
from allfives.games.fives.records.seats import Seats
from allfives.games.fives.records.setup import Setup
from allfives.games.fives.records.values import Calls, Draws, Lays, read_left, read_move
from allfives.games.fives.records.whole_deal import WholeDeal
from allfives.games.fives.records.written_scores import WrittenScore, wrong_scores
from allfives.games.fives.rules import Hand, Rules
from allfives.games.fives.rules.plays import parse_plays
from allfives.games.fives.rules.unknown import shown_pips

_SCORES = "60, 85"
_SETUP_LINES = {
    "scores before": Setup.read_scores,
    "table": Setup.read_table,
    "turn": Setup.read_turn,
    "lead": Setup.read_lead,
    "led by": Setup.read_led_by,
}


class HandReader:
    """Takes a hand's lines in order, and replays them by the rules."""

    def __init__(self, rules: Rules, names: tuple[str, ...], before: Hand | None) -> None:
        self._rules = rules
        self._seats = Seats(names)
        self._setup = Setup(rules, self._seats, before)
        self._deal: WholeDeal | PartDeal | None = None
        self._once = OnceOnly(self._seats, "play")
        self._scores: list[WrittenScore] = []
        self._last_line = 0

    def read(self, line: Line) -> None:
        self._last_line = line.number
        if line.value is None:
            raise RecordError(f"cannot read {quote(line.key)}; {self._advice(line.key.lower())}")
        seat = self._seats.find(line.key)
        if seat is None:
            self._read_keyword(line.key, line.value)
        elif line.key.lower() in ("boneyard", "bone yard") and self._awaits_boneyard(line.value):
            self._read_boneyard(line.value)
        else:
            self._read_move(seat, line.value)

    def finish(self, resigned: int | None = None) -> ReadHand:
        hand = self._started(None).hand
        if resigned is None or not hand.ends_if_let_go:
            hand = self._without_call(None).finish()
        warnings = list(wrong_scores(hand, self._scores))
        unfinished = self._unfinished(hand)
        if hand.unpaid:
            warnings.append(RecordWarning(self._last_line, f"the hand is not paid: {unfinished}"))
        if resigned is not None:
            return ReadHand(hand.resign(resigned), None, warnings)
        return ReadHand(hand, unfinished, warnings)

    def _advice(self, text: str) -> str:
        """Advice for a line with no colon: guess what it was meant to be, and show how that is written."""
        if text.startswith("bone"):
            return 'the boneyard is written like "boneyard: 6-2 0-0 …"'
        if advice := setup_advice(text, self._seats, _SCORES):
            return advice
        if text.partition(" left ")[2] and self._seats.find(text.partition(" left ")[0]) is not None:
            return f"what is left is written like {self._seats.line(0, ' left: 13')}"
        return f"a play is written like {self._seats.line(0, ': 6-3 on 6-6')}, and a remark begins with #"

    def _read_keyword(self, key: str, text: str) -> None:
        if name := holder(key):
            self._read_holding(self._seats.seat(name), text)
            return
        key = keyword_in(key)
        keyword, (name, _, last_word) = key.lower(), key.rpartition(" ")
        if keyword in ("boneyard", "bone yard"):
            self._read_boneyard(text)
        elif keyword in _SETUP_LINES:
            self._once.note(keyword)
            _SETUP_LINES[keyword](self._setup, text)
        elif name and last_word.lower() == "lacks":
            seat = self._seats.seat(name)
            self._once.note("lacks", seat, 'a seat has one line "lacks", above the first play')
            self._setup.read_lacks(seat, text)
        elif name and last_word.lower() == "left":
            is_name = self._seats.find(name) is not None
            self._read_left(self._seats.seat(name if is_name else name.removesuffix(" has")), text)
        else:
            check_not_misspelt(key, self._seats, _SCORES)
            self._seats.seat(key)  # raises

    def _read_holding(self, seat: int, text: str) -> None:
        self._once.note_holding(seat)
        self._setup.read_holding(seat, text)

    def _awaits_boneyard(self, text: str) -> bool:
        """Whether a line that begins with `boneyard` is the boneyard, where a player has that name too."""
        if self._deal or not self._setup.undealt or ("boneyard", None) in self._once.given:
            return False
        try:
            return not isinstance(read_move(text), Lays) or 1 in (self._setup.boneyard_size, len(self._setup.undealt))
        except (NotationError, RecordError):
            return True

    def _read_boneyard(self, text: str) -> None:
        self._once.note("boneyard", None, "a hand has one boneyard, written above its first play")
        self._setup.read_boneyard(text)

    def _read_left(self, seat: int, text: str) -> None:
        if not self._deal:
            raise RecordError('"left" belongs under the last play of a hand')
        if ("left", seat) in self._once.given:
            raise RecordError(f"what {self._seats.names[seat]} has left is already given")
        self._once.given.add(("left", seat))
        self._without_call(seat).leave(seat, read_left(text), self._last_line)

    def _read_move(self, seat: int, text: str) -> None:
        move = read_move(text)
        deal = self._call(seat) if isinstance(move, Calls) else self._without_call(seat)
        if isinstance(move, Lays):
            if not move.claimed:
                self._check_muggins("unclaimed")
            deal.lay(seat, move, self._last_line)
        elif isinstance(move, Draws):
            for tile in move.tiles:
                deal.draw(seat, tile, self._last_line)
        elif not isinstance(move, Calls):
            deal.pass_turn(seat, self._last_line)
        if isinstance(move, Lays | Calls) and move.score is not None:
            tile = deal.hand.layout.placed[-1].tile
            self._scores.append(WrittenScore(self._last_line, tile, move.score, isinstance(move, Calls)))

    def _started(self, first: int | None) -> WholeDeal | PartDeal:
        """The deal, which is complete once a seat has moved."""
        if not self._deal:
            self._setup.check_complete()
            self._once.has_begun = True
            self._deal = (WholeDeal if self._setup.is_whole else PartDeal)(self._setup, first)
            if self._setup.turn is not None:
                self._seats.check_turn(self._deal.hand, self._setup.turn)
        return self._deal

    def _without_call(self, first: int | None) -> WholeDeal | PartDeal:
        """Let an unclaimed play go. Called once the next line is known not to be a call of muggins."""
        deal = self._started(first)
        if deal.hand.unclaimed:
            deal.move_on(deal.hand.let_go())
        return deal

    def _check_muggins(self, word: str) -> None:
        if self._rules.claims != "muggins":
            raise RecordError(f'"{word}" belongs to games with claims=muggins')

    def _call(self, seat: int) -> WholeDeal | PartDeal:
        self._check_muggins("muggins")
        deal = self._started(seat)
        if not deal.hand.unclaimed:
            raise RecordError('a call of muggins must come right after a play marked "unclaimed"')
        deal.move_on(deal.hand.call(seat))
        return deal

    def _unfinished(self, hand: Hand) -> str | None:
        names = self._seats.names
        if hand.unpaid:
            how = "it is blocked" if hand.unpaid == "blocked" else f"{names[hand.history[-1].seat]} has gone out"
            seats = [seat for seat, pips in enumerate(shown_pips(hand)) if pips is None and counts_at_end(hand, seat)]
            lines = " and ".join(self._seats.line(seat, " left: …") for seat in seats)
            return f"{how}, and the payout needs {lines} with the tiles or their pips"
        if hand.end:
            return None
        if not hand.history or hand.turn is None:
            return "it has no plays"
        return f"it is {names[hand.turn]}'s turn"


def is_move(text: str) -> bool:
    try:
        return bool(list(parse_plays(text)))
    except NotationError:
        return False
