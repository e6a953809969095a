"""A position as a player describes it: their tiles, the bids, and any trump and tiles played. They are seat 0."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from allfives.core.errors import AllFivesError, NotationError, quote
from allfives.core.notation import on_one_line
from allfives.core.records.seats import Seats
from allfives.core.records.setup import WrittenDeal
from allfives.core.speech import listed, number
from allfives.core.tiles import Tile, parse_tiles
from allfives.games.texas42.coach.bidding.words import bid_words
from allfives.games.texas42.records.replay import Replay
from allfives.games.texas42.records.values import Written, is_move, read_moves
from allfives.games.texas42.rules import Bid, Hand, Move, Rules, Trump
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import MARK, Stage, stage_of
from allfives.games.texas42.rules.notation import not_a_move, read_trump
from allfives.games.texas42.rules.options import partner_of

Part = Literal["hand", "bids", "trump", "played", "scores"]
NAMES = ("You", "West", "North", "East")

_Move = TypeVar("_Move", Bid, Tile)
_IN_REFUSALS = ("your hand", *NAMES[1:])
"""Those are in the third person, which "You" would not fit."""
_PARTS: dict[Stage, Part] = {"bid": "bids", "trump": "trump", "play": "played"}
_NO_BIDS = ("", "-", "none", "no bids")
_BARS = {
    "bid": re.compile(r"()[/|]+"),
    "play": re.compile(r"(\d[-–:]?\d|[\])]|\d[/|]\d(?= )) ?[/|]+"),
}
"""A slash or a bar between two moves, and what comes before it. Either can also join the halves of a tile."""


class Typed(NamedTuple):
    rules: Rules
    hand: list[Tile]
    """The seven that were dealt, or those of them that are left."""
    bids: list[Bid]
    trump: Trump | None
    played: list[Tile]
    scores: Sequence[int]
    bids_as_typed: Sequence[str]


class PositionError(AllFivesError):
    """The position cannot be, or has no choice in it. `part` is the one to mend."""

    def __init__(self, part: Part, reason: str) -> None:
        super().__init__(reason)
        self.part: Part = part


def read_position(
    rules: Rules,
    hand: str,
    bids: str,
    trump: str,
    played: str,
    scores: Sequence[int] | None,
    trump_goes: str = "in the field for trump",
) -> Typed:
    """It reads the text, and `hand_of` checks what that says. `trump_goes` is for one that is among the moves."""
    part = "hand"
    try:
        tiles = parse_tiles(hand)
        part = "bids"
        made = [] if bids.strip().lower() in _NO_BIDS else _read_list(bids, "bid", Bid, trump_goes)
        part = "tiles played"
        down = _read_list(played, "play", Tile, trump_goes) if played.strip() else []
    except NotationError as error:
        raise NotationError(f"in the {part}, {error}") from None
    named = read_trump(trump) if trump.strip() else None
    bid_list, texts = [bid for bid, _ in made], [text for _, text in made]
    return Typed(rules, tiles, bid_list, named, [tile for tile, _ in down], (0, 0) if scores is None else scores, texts)


def hand_of(typed: Typed) -> Hand:
    """The hand, with seat 0 on turn and the others' tiles unknown; or a `PositionError`."""
    _check_parts(typed)
    *players, on_turn = _turns(typed)
    asker = next((seat for seat, tile in zip(players, typed.played, strict=True) if tile in typed.hand), on_turn)
    own = [tile for seat, tile in zip(players, typed.played, strict=True) if seat == asker and tile not in typed.hand]
    dealt = (*typed.hand, *own)
    if len(dealt) != 7:
        gone = f", after playing {listed(own)} by the order of play" if own else ""
        held = f"you hold {number(len(typed.hand))}{gone}"
        raise PositionError("hand", f"a hand is seven tiles, and {held}" if dealt else "your hand has no tiles")
    written = WrittenDeal(typed.rules, Seats(_IN_REFUSALS))
    written.held[0] = dealt
    replay = Replay(typed.rules, written, (3 - asker) % 4, tuple(typed.scores), where="in trick")
    moves: list[Move] = [*typed.bids, *([typed.trump] if typed.trump else []), *typed.played]
    for at, move in enumerate(moves):
        if isinstance(move, Bid):
            _check_doubles(replay.now, move, dealt)
            _check_marks(replay.now, move, typed.bids_as_typed[at])
        try:
            replay.make(None, Written(move, str(move)), len(replay.now.tricks) + 1)
        except AllFivesError as error:
            raise PositionError(_PARTS[stage_of(move)], str(error).replace("your hand does", "you do")) from None
    _check_turn(hand := replay.hand)
    return hand


def _read_list(text: str, stage: Stage, kind: type[_Move], trump_goes: str) -> list[tuple[_Move, str]]:
    """Each move, and how it was typed."""
    moves, plain = [], on_one_line(text).strip()
    if plain[:1] + plain[-1:] in ("[]", "()") and plain.count(plain[0]) == 1:
        plain = plain[1:-1].strip()
    plain = _BARS[stage].sub(r"\1, ", plain).lstrip(", ") or plain
    try:
        written = list(read_moves(plain, lambda: stage)) if plain else []
    except NotationError:
        _check_no_names(plain)
        raise
    for move, typed, _ in written:
        if isinstance(move, Trump):
            raise NotationError(f"{quote(typed)} is a trump, which is named after the bidding; give it {trump_goes}")
        if not isinstance(move, kind):
            raise not_a_move(typed, stage)
        moves.append((move, typed))
    return moves


def _check_no_names(text: str) -> None:
    for part in map(str.strip, re.split("[,;]", text)):
        named = re.fullmatch(r"([^\W\d]+)[: ]+(.+)", part)
        if named and is_move(named[2]) and not is_move(part) and not is_move(named[1]):
            raise NotationError(f"cannot read {quote(part)}; leave out the names, and give the moves in order")


def _check_parts(typed: Typed) -> None:
    """What must hold before it can be worked out whose each move is."""
    rules, hand, bids, trump, played, scores, _ = typed
    if twice := _repeated(hand):
        raise PositionError("hand", f"{twice} is in your hand twice")
    if len(scores) != rules.sides:
        raise PositionError("scores", f"there are 2 sides, so give 2 scores, not {len(scores)}")
    if min(scores) < 0:
        raise PositionError("scores", "a score cannot be below 0")
    if max(scores) >= rules.target:
        raise PositionError("scores", f"the game is to {rules.target} {rules.scoring}, so at {max(scores)} it is over")
    if len(bids) > 4:
        raise PositionError("bids", f"each player bids once, so there are at most four bids, not {len(bids)}")
    if len(bids) == 4 and not any(bid.kind != "pass" for bid in bids) and rules.all_pass == "reshake":
        raise PositionError("bids", "all four passed, so the hand is thrown in; give only the bids before yours")
    if (trump or played) and len(bids) < 4:
        given = number(len(bids)) if bids else "none"
        raise PositionError("bids", f"trump is named after all four bids, and you have given {given}")
    if played and not trump:
        raise PositionError("trump", "tiles have been played, so say what is trump")
    if twice := _repeated(played):
        raise PositionError("played", f"{twice} is played twice")


def _repeated(tiles: Sequence[Tile]) -> Tile | None:
    return next((tile for tile in tiles if tiles.count(tile) > 1), None)


def _turns(typed: Typed) -> list[int]:
    """Who played each tile, and then who is on turn. Here the first to bid is 0."""
    if len(typed.bids) < 4:
        return [len(typed.bids)]
    bidder = max((seat for seat, bid in enumerate(typed.bids) if bid.kind != "pass"), default=3)
    turns = [partner_of(bidder) if typed.bids[bidder].partner_names_trump else bidder]
    if trump := typed.trump:
        seats = [seat for seat in range(4) if not trump.is_nello or seat != partner_of(turns[0])]
        for count in range(1, len(typed.played) + 1):
            start = count - len(seats)
            if count % len(seats):
                turns.append(seats[(seats.index(turns[-1]) + 1) % len(seats)])
            else:
                turns.append(turns[start + trump.winner(typed.played[start:count])])
    return turns


def _check_doubles(hand: Hand, move: Bid, dealt: Sequence[Tile]) -> None:
    if hand.turn and hand.rules.options.get(move.kind) == "yes":
        own, needed = sum(tile.is_double for tile in dealt), DOUBLES_NEEDED[move.kind]
        if own + needed > 7:
            cause = f"a {move.kind} needs {needed} doubles, and you hold {own} of the 7"
            raise PositionError("bids", f"{NAMES[hand.turn]} cannot {move.kind}: {cause}")


def _check_marks(hand: Hand, bid: Bid, typed: str) -> None:
    """The rules would refuse a bid of marks by its points."""
    if bid.kind != "bid" or not bid.points or bid.points % MARK or not (bid.marks > 2 or "mark" in typed.lower()):
        return
    if hand.bid and bid.points <= hand.bid.points:
        raise PositionError("bids", f"{quote(typed)} cannot be bid: it does not beat {bid_words(hand.bid)}")
    if bid.marks > max(2, hand.bid.marks + 1 if hand.bid else 0):
        cause = "above two marks, the bidding goes up one mark at a time"
        raise PositionError("bids", f"{quote(typed)} cannot be bid yet: {cause}")


def _check_turn(hand: Hand) -> None:
    if hand.turn is None:
        raise PositionError("played", f"the hand is over: the bid was {hand.end} in trick {len(hand.tricks)}")
    if hand.turn:
        raise PositionError("played", f"it is {NAMES[hand.turn]}'s turn; give the tiles played up to your own turn")
