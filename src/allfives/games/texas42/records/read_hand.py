"""Reading one hand of a record: telling its lines apart, and handing each to the part that checks it."""

import re
from dataclasses import replace

from allfives.core.errors import RecordError, quote
from allfives.core.game import ReadHand
from allfives.core.records.lines import Line
from allfives.core.records.read import holder
from allfives.core.records.seats import Seats
from allfives.core.records.setup import (
    OnceOnly,
    WrittenDeal,
    check_not_misspelt,
    check_scores_so_far,
    keyword_in,
    setup_advice,
)
from allfives.core.records.values import is_nothing, is_unknown
from allfives.games.texas42.records.replay import Replay
from allfives.games.texas42.records.values import Written, is_move, number_of_moves, read_moves, split_at_names
from allfives.games.texas42.rules import Hand, Rules
from allfives.games.texas42.rules.moves import Stage
from allfives.games.texas42.rules.notation import PRINTED, read_trump

_SCORES = "3, 5"
_SHAKER = ("shaker", "shake", "dealer")
_HEADING = re.compile(r"[-=*_ ]*+(?:bids|bidding|trick ?([0-9]{1,9})?)[-=*_. ]*+", re.IGNORECASE)
_TRICK_NUMBER = re.compile(r"([1-7])(?:[.)] |$)")
_SHAKES = re.compile(r"(.+) (?:shakes|shook|deals|dealt)\.?", re.IGNORECASE)
_SITS_OUT = re.compile(r"\(?(?:sits|sat|sitting) out\)?\.?", re.IGNORECASE)
_MOST_NAMED = 40
_LEAST_TRICK = 3  # tiles, as in nello
_LONGEST_NAME = 210  # as it can be spelled, with quotation marks and backslashes


class HandReader:
    """Takes a hand's lines in order, and replays them by the rules."""

    def __init__(self, rules: Rules, names: tuple[str, ...], before: Hand | None) -> None:
        self._rules, self._before = rules, before
        self._seats = Seats(names)
        self._deal = WrittenDeal(rules, self._seats)
        self._once = OnceOnly(self._seats, "bid")
        self._shaker = (before.shaker + 1) % 4 if before else None
        self._scores: tuple[int, ...] = before.scores if before else (0, 0)
        self._replay: Replay | None = None
        self._given_moves: int | None = None
        self._line = 0

    def read(self, line: Line) -> None:
        self._line = line.number
        seat = self._seats.find(line.key)
        if seat is None and self._stage() == "play" and (numbered := _TRICK_NUMBER.match(line.key)):
            self._check_trick_number(numbered[1])
            self._read_moves(None, ": ".join(filter(None, (line.key[numbered.end() :], line.value))))
        elif line.value is None:
            self._read_without_colon(line.key)
        elif seat is not None and not self._is_keyword(seat, line.key, line.value):
            self._read_moves(seat, line.value)
        elif name := holder(line.key):
            seat = self._seats.seat(name)
            self._once.note_holding(seat)
            self._deal.hold(seat, line.value, self._rules.hand_size)
        else:
            self._read_keyword(keyword_in(line.key), line.value)

    def finish(self, resigned: int | None = None) -> ReadHand:
        replay = self._started(0)
        hand = replace(replay.hand, given_moves=self._given_moves)
        if (self._given_moves or 0) > len(hand.history):
            raise RecordError(f"the hand has {self._given_moves} given moves, and only {len(hand.history)} are played")
        if resigned is not None:
            hand = hand.resign(resigned)
        return ReadHand(hand, None if hand.end else replay.whose_turn, list(replay.warnings()))

    def _is_keyword(self, seat: int, key: str, text: str) -> bool:
        """Whether `shaker: Di` or `trump: 5` is meant as usual, although a player has that name."""
        is_as_named = key == self._seats.names[seat]
        if key.lower() in _SHAKER and not self._replay and ("shaker", None) not in self._once.given:
            return self._seats.find(text) is not None and not (is_as_named and is_move(text))
        return key.lower() in ("trump", "trumps") and self._stage() == "trump" and not is_as_named

    def _read_keyword(self, key: str, text: str) -> None:
        keyword = key.lower()
        if keyword in _SHAKER:
            self._once.note("shaker")
            self._read_shaker(text)
        elif keyword in ("scores before", "marks before"):
            self._once.note("scores before")
            self._read_scores(self._seats.read_scores(text, self._rules, _SCORES))
        elif keyword == "given moves":
            self._once.note(keyword)
            self._read_given_moves(text)
        elif keyword in ("trump", "trumps"):
            self._started(None).make(None, Written(read_trump(text), f"{key}: {text}"), self._line)
        elif heading := _HEADING.fullmatch(key):
            self._check_trick_number(heading[1])
            if text:
                self._read_moves(None, text)
        elif keyword in ("boneyard", "bone yard"):
            if not is_nothing(text):
                raise RecordError("Texas 42 has no boneyard: each player holds seven tiles")
        elif keyword.endswith(" left"):
            raise RecordError(
                f"cannot read {quote(key)}; in Texas 42 the tiles left do not count, so leave this line out"
            )
        else:
            check_not_misspelt(key, self._seats, _SCORES)
            self._seats.seat(key)  # raises

    def _read_without_colon(self, text: str) -> None:
        """`Ann bids 31`, `fives are trump`, a whole trick, or a heading such as `trick 3`."""
        if heading := _HEADING.fullmatch(text):
            return self._check_trick_number(heading[1])
        if named := self._named(text):
            return self._read_moves(*named)
        if (shakes := _SHAKES.fullmatch(text)) and self._seats.find(shakes[1]) is not None:
            return self._read_keyword("shaker", shakes[1])
        least = {"trump": 1, "play": _LEAST_TRICK}.get(self._stage() or "")
        if self._each_named(None, text) or (least and number_of_moves(text) >= least):
            return self._read_moves(None, text)
        advice = setup_advice(text.lower(), self._seats, _SCORES)
        if text.lower().startswith(_SHAKER):
            advice = f'the shaker is written like "shaker: {self._seats.line(0, "")[1:]}'
        example = self._seats.line(0, {"trump": ": trump 5", "play": ": 6-3"}.get(self._stage() or "", ": bid 31"))
        advice = advice or f"a move is written like {example}, and a remark begins with #"
        raise RecordError(f"cannot read {quote(text)}; {advice}")

    def _named(self, text: str) -> tuple[int, str] | None:
        """The seat and the move of `Ann bids 31`."""
        for space in reversed([found.start() for found in re.finditer(" ", text[:_LONGEST_NAME])]):
            seat, moves = self._seats.find(text[:space]), text[space:].lstrip(" -–—")
            if seat is not None and (is_move(moves) or _SITS_OUT.fullmatch(moves)):
                return seat, moves
        return None

    def _each_named(self, seat: int | None, text: str) -> list[tuple[int, str]]:
        """The seats and moves of `Ann 31, Bob pass`, or none. The first has no name if `seat` is given."""
        if is_move(text):
            return []
        first, *rest = (part.strip() for part in re.split("[,;]", text.rstrip(",; "), maxsplit=_MOST_NAMED))
        parts = [self._named(first) if seat is None else (seat, first), *map(self._named, rest)]
        return [part for part in parts if part] if all(parts) else []

    def _read_shaker(self, text: str) -> None:
        if is_unknown(text):
            return
        seat, names = self._seats.seat_in(text), self._seats.names
        if self._before and seat != self._shaker:
            last = self._before.shaker
            raise RecordError(
                f"{names[last]} shook the last hand, so the shake passes to {names[(last + 1) % 4]}, not {names[seat]}"
            )
        self._shaker = seat

    def _read_scores(self, scores: tuple[int, ...]) -> None:
        if self._before:
            check_scores_so_far(scores, self._before.scores)
        elif len(scores) != self._rules.sides:
            raise RecordError(f"Texas 42 has two scores, one for each side, and this line has {len(scores)}")
        elif max(scores) >= self._rules.target:
            raise RecordError(f"the game would be over: {max(scores)} has reached the target of {self._rules.target}")
        self._scores = scores

    def _read_given_moves(self, text: str) -> None:
        if self._before:
            raise RecordError('only "hand 1" can start from a position, so only it has a line "given moves"')
        if not re.fullmatch("[0-9]{1,2}", text):
            raise RecordError(f'cannot read {quote(text)}; write how many moves were given, like "given moves: 9"')
        self._given_moves = int(text)

    def _check_trick_number(self, written: str | None) -> None:
        if not written:
            return
        hand = self._replay.now if self._replay else None
        number = len(hand.tricks) + 1 if hand else 1
        if hand and hand.trick and self._replay:
            raise RecordError(f"trick {number} is not finished: {self._replay.whose_turn}")
        if int(written) != number:
            raise RecordError(f"this is trick {number}, not trick {int(written)}")

    def _read_moves(self, seat: int | None, text: str) -> None:
        """Only the first move is that of `seat`. Each next one is by the player named, or else by the one on turn."""
        first, *rest = split_at_names(text if seat is not None else f" {text}", self._seats.names)
        parts: list[tuple[int | None, str]] = []
        if first or seat is not None:
            parts += (first not in PRINTED and self._each_named(seat, first)) or [(seat, first.strip())]
        parts += [(self._seats.seat(name), moves) for name, moves in zip(rest[::2], rest[1::2], strict=True)]
        for mover, moves in parts:
            replay = self._started(mover)
            if mover is not None and _SITS_OUT.fullmatch(moves):
                replay.check_sitting_out(mover)
                continue
            replay.check_bidder(mover)
            for at, written in enumerate(read_moves(moves, self._stage)):
                replay.make(None if at else mover, written, self._line)

    def _stage(self) -> Stage | None:
        return self._replay.now.stage if self._replay else "bid"

    def _started(self, first: int | None) -> Replay:
        """The deal is complete once a seat has moved. If no shaker was given, it is the seat before that one."""
        if not self._replay:
            if self._shaker is None:
                if first is None:
                    raise RecordError(
                        'who bids first is not known; add a line "shaker", or write each bid with its name'
                    )
                self._shaker = (first - 1) % 4
            self._replay, self._once.has_begun = Replay(self._rules, self._deal, self._shaker, self._scores), True
        return self._replay
