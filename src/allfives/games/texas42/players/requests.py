"""Parsing a bot request into a view. It is checked by replaying it, on a deal that fits what it says."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, cast

from allfives.core.errors import AllFivesError, quote
from allfives.core.requests import BadRequestError, check_protocol, field, items
from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.players.suits import ALL, DOUBLES, mask_of, tiles_in
from allfives.games.texas42.players.unseen import Holdings, narrowed
from allfives.games.texas42.rules import Bid, Hand, Move, Rules, Step, Trump, View
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import Stage, stage_of
from allfives.games.texas42.rules.notation import read_move

_SEATS = range(4)


def view_of(request: Any) -> View:
    """The view that a request describes. Raises BadRequestError if its parts disagree."""
    check_protocol(request)
    view = fitting_hand(request, "seat").view(request["seat"])
    if {move_in(view, text) for text in items(request, "legal", str)} != set(view.legal):
        raise BadRequestError(f'"legal" must list this seat\'s moves, which are: {", ".join(map(str, view.legal))}')
    return view


def fitting_hand(request: Any, turn_field: str) -> Hand:
    """A hand that fits a request or a position, in which the seat named by `turn_field` is on turn."""
    rules = Rules.parse(field(request, "rules", str))
    seat, shaker, scores = _seat(request, "seat"), _seat(request, "shaker"), items(request, "scores", int)
    if len(scores) != 2 or any(score not in range(rules.target) for score in scores):
        raise BadRequestError(f'"scores" must be two numbers from 0 to {rules.target - 1}, one for each side')
    tiles = tuple(map(Tile.parse, items(request, "hand", str)))
    history = [_step(number, entry) for number, entry in enumerate(items(request, "history", dict), 1)]
    hand = Hand.start(rules, _deal(seat, tiles, items(request, "held", int), history), shaker, scores)
    for number, step in enumerate(history, 1):
        if hand.turn not in (step.seat, None):
            raise BadRequestError(f'entry {number} of "history" is out of turn: seat {hand.turn} is next')
        try:
            hand = hand.apply(step.move)
        except AllFivesError as error:
            raise BadRequestError(f'entry {number} of "history" is illegal: {error}') from None
    if hand.turn != _seat(request, turn_field):
        state = "the hand is over" if hand.turn is None else f"it is the turn of seat {hand.turn}"
        raise BadRequestError(f'by "history" {state}')
    return hand


def move_in(view: View, text: str) -> Move:
    """The move that a text means now. A plunge or a splash gets its worth from the legal one."""
    move = read_move(text, view.stage or "play")
    return next((legal for legal in view.legal if str(legal) == str(move)), move)


def _seat(source: Any, name: str) -> int:
    if (seat := field(source, name, int)) not in _SEATS:
        raise BadRequestError(f'"{name}" must be from 0 to 3')
    return seat


def _step(number: int, entry: Any) -> Step:
    try:
        seat, action, text = _seat(entry, "seat"), field(entry, "action", str), field(entry, "play", str)
        if action not in ("bid", "trump", "play"):
            raise BadRequestError(f"an action is bid, trump or play, not {quote(action)}")
        if stage_of(move := read_move(text, cast(Stage, action))) != action:
            raise BadRequestError(f"the action of {quote(text)} is {stage_of(move)}, not {action}")
    except AllFivesError as error:
        raise BadRequestError(f'entry {number} of "history": {error}') from None
    return Step(seat, move)


def _deal(me: int, hand: Sequence[Tile], held: tuple[int, ...], history: Sequence[Step]) -> Deal:
    """A deal in which the other seats could have done what they did."""
    played = [[move for by, move in history if by == seat and isinstance(move, Tile)] for seat in _SEATS]
    seen = [*hand, *(tile for tiles in played for tile in tiles)]
    if twice := [tile for tile in TILES if seen.count(tile) > 1]:
        raise BadRequestError(f'"hand" and "history" have {twice[0]} twice')
    if len(held) != len(_SEATS):
        raise BadRequestError('"held" must be four numbers, one for each seat')
    for seat in _SEATS:
        if held[seat] != 7 - len(played[seat]) or held[seat] < 0 or (seat == me and held[seat] != len(hand)):
            raise BadRequestError(f'"held", "hand" and "history" disagree on how many tiles seat {seat} holds')

    unseen = ALL & ~mask_of(seen)
    possible = {seat: unseen & ~ruled_out for seat, ruled_out in enumerate(_ruled_out(history)) if seat != me}
    if narrowed(possible, held) is None:
        raise BadRequestError('no deal fits "history": a seat did not follow when it must have been able to')
    doubles_due = [
        (seat, DOUBLES_NEEDED[move.kind] - (mask_of(played[seat]) & DOUBLES).bit_count())
        for seat, move in history
        if isinstance(move, Bid) and move.partner_names_trump and seat != me
    ]
    if (hidden := _dealt(possible, held, doubles_due[:3])) is None:
        raise BadRequestError('no deal fits "history": a seat cannot have had the doubles for its plunge or splash')
    rest = {seat: [TILES[tile] for tile in tiles_in(tiles)] for seat, tiles in hidden.items()} | {me: list(hand)}
    return Deal(tuple((*played[seat], *rest[seat]) for seat in _SEATS), ())


def _ruled_out(history: Sequence[Step]) -> list[int]:
    """For each seat, the tiles that it would have had to play in place of one that it did."""
    ruled_out = [0] * len(_SEATS)
    trump = next((step.move for step in history if isinstance(step.move, Trump)), None)
    plays = [(seat, move) for seat, move in history if isinstance(move, Tile)]
    if trump:
        for at, (seat, tile) in enumerate(plays):
            place = at % (3 if trump.is_nello else 4)
            led = plays[at - place][1] if place else None
            ruled_out[seat] |= mask_of(other for other in TILES if tile not in trump.playable((tile, other), led))
    return ruled_out


def _dealt(possible: Holdings, held: tuple[int, ...], doubles_due: Sequence[tuple[int, int]]) -> Holdings | None:
    """Give each tile to one seat, and each seat of `doubles_due` that many doubles at least. None if it cannot be."""
    if (fitting := narrowed(possible, held)) is None:
        return None
    if doubles_due:
        (seat, due), *others = doubles_due
        choices = combinations(tiles_in(fitting[seat] & DOUBLES), max(due, 0))
        deals = (_dealt(_given(fitting, seat, sum(1 << n for n in tiles)), held, others) for tiles in choices)
        return next(filter(None, deals), None)
    for first, second in combinations(fitting, 2):
        if shared := fitting[first] & fitting[second]:
            return _dealt(_given(fitting, first, shared & -shared), held, ())
    return fitting


def _given(possible: Holdings, seat: int, tiles: int) -> Holdings:
    return {each: mask if each == seat else mask & ~tiles for each, mask in possible.items()}
