"""A hand as JSON, for a table's view or for study. Until it is over, its tiles are read only from one seat's `View`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from allfives.core.shapes import sitters
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules import Bid, Hand, Rules, Step, Trick, Trump, View, words
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.trumps import DOUBLES, by_suit, count_of
from allfives.games.texas42.shapes import (
    Texas42Fields,
    Texas42Hand,
    Texas42LaidDown,
    Texas42Position,
    Texas42Result,
    Texas42Step,
)

_NAMES = {tile: str(tile) for tile in TILES}
_CACHE_SIZE = 2048
_BEFORE_THE_TILES = 5  # steps: four bids, and the naming of trump


def game_fields(rules: Rules, hand: Hand | None, seat: int | None, laid_down: Texas42LaidDown | None) -> Texas42Fields:
    seen = hand.view(seat) if hand else _before_the_deal(rules, seat)
    fields = cast(Texas42Fields, _hand_fields(seen, hand, laid_down))
    if seat is not None:
        fields["hand"] = _names(seen.hand)
    return fields


def finished_fields(hand: Hand, laid_down: Texas42LaidDown | None) -> Texas42Hand:
    return _hand_fields(hand.view(None), hand, laid_down)


def position_of(hand: Hand, seat: int | None, names: Sequence[str]) -> Texas42Position:
    seen = hand.view(seat)
    return {
        **_hand_fields(seen, hand, None),
        "game": "texas-42",
        "rules": str(hand.rules),
        "title": words.PRESET_WORDS[hand.rules.preset].title,
        "options": hand.rules.options,
        "seats": sitters(hand.rules, names),
        "hand": _names(seen.hand),
    }


def _before_the_deal(rules: Rules, seat: int | None) -> View:
    return View(
        rules=rules, shaker=0, scores=(0, 0), stage=None, turn=None, seat=seat, hand=(), held=(0,) * 4, legal=()
    )


def _hand_fields(seen: View, hand: Hand | None, laid_down: Texas42LaidDown | None) -> Texas42Hand:
    """`hand` is read only for its result, and for how it began."""
    trump = seen.trump
    played = (move for seat, move in seen.history if seat == seen.seat and isinstance(move, Tile))
    own, trumps = _sorted_json(frozenset((*seen.hand, *played)), trump)
    fields: Texas42Hand = {
        "turn": seen.turn,
        "scores": list(seen.scores),
        "held": list(seen.held),
        "shaker": seen.shaker if hand else None,
        "stage": seen.stage,
        "history": _history_json(seen),
        "legal": list(map(str, seen.legal)),
        "bidder": seen.bidder,
        "bid": seen.bid.points if seen.bid else None,
        "trump": trump.name if trump else None,
        "sitting_out": seen.sitting_out,
        "points": list(seen.points),
        "sorted": own,
        "trumps": trumps,
        "misfits": _misfits(seen, trump) if trump and seen.legal else {},
        "can_lay_down": sure_leads(seen) is not None,
        "laid_down": laid_down,
        "result": _result_json(hand) if hand else None,
    }
    if seen.seat is not None:
        fields["seat"] = seen.seat
    if hand and hand.given_moves is not None:
        fields["opening"] = {"steps": hand.given_moves, "scores": list(hand.scores_before)}
    return fields


def _misfits(seen: View, trump: Trump) -> dict[str, str]:
    misfits = (tile for tile in seen.hand if tile not in seen.legal)
    return {_NAMES[tile]: words.why_not(trump, seen.hand, seen.led, tile) for tile in misfits}


def _history_json(seen: View) -> list[Texas42Step]:
    steps = [*_bids_and_trump_json(seen.history[:_BEFORE_THE_TILES])]
    if trump := seen.trump:
        steps += _tricks_json(trump, seen.tricks)
        steps += _plays_json(trump, [step.seat for step in seen.trick], seen.trick_tiles)
    return steps


def _step_json(step: Step) -> Texas42Step:
    if isinstance(step.move, Bid):
        return {"seat": step.seat, "action": "bid", "play": str(step.move), "points": step.move.points}
    return {"seat": step.seat, "action": "trump", "play": str(step.move)}


def _plays_json(trump: Trump, seats: Sequence[int], tiles: Sequence[Tile]) -> list[Texas42Step]:
    if not tiles:
        return []
    suit = trump.calls(tiles[0])
    called = str(suit) if suit < DOUBLES else words.suit_words(suit)
    steps, best, taking = [], 0, seats[0]
    for seat, tile in zip(seats, tiles, strict=True):
        if (rank := trump.rank(tile, suit)) > best:
            best, taking = rank, seat
        step: Texas42Step = {"seat": seat, "action": "play", "play": _NAMES[tile], "called": called, "taking": taking}
        if trump.is_trump(tile):
            step["trump"] = True
        if count := count_of(tile):
            step["count"] = count
        steps.append(step)
    return steps


def _result_json(hand: Hand) -> Texas42Result | None:
    if hand.end is None:
        return None
    side = None if hand.bidder is None or hand.end == "resigned" else hand.rules.side(hand.bidder)
    result: Texas42Result = {
        "end": hand.end,
        "winner": side if side is None or hand.end == "made" else 1 - side,
        "award": list(hand.award),
        "dealt": list(map(_names, hand.deal.hands)),
        "hands": list(map(_names, hand.tiles)),
    }
    if hand.resigned is not None:
        result["resigned"] = hand.resigned
    return result


def _names(tiles: Sequence[Tile]) -> list[str]:
    return [_NAMES[tile] for tile in tiles]


# Every later view of a hand repeats these, so they are cached. Do not change what they return.
@lru_cache(maxsize=_CACHE_SIZE)
def _bids_and_trump_json(steps: tuple[Step, ...]) -> list[Texas42Step]:
    return list(map(_step_json, steps))


@lru_cache(maxsize=_CACHE_SIZE)
def _tricks_json(trump: Trump, tricks: tuple[Trick, ...]) -> list[Texas42Step]:
    if not tricks:
        return []
    trick = tricks[-1]
    steps = _plays_json(trump, trick.seats, trick.tiles)
    steps[-1]["trick"] = {
        "leader": trick.leader,
        "seats": list(trick.seats),
        "tiles": _names(trick.tiles),
        "winner": trick.winner,
        "points": trick.points,
        "why": words.why_taken(trump, trick.tiles),
        "taken": [sum(each.points for each in tricks if each.winner % 2 == side) for side in (0, 1)],
    }
    return [*_tricks_json(trump, tricks[:-1]), *steps]


@lru_cache(maxsize=4 * _CACHE_SIZE)
def _sorted_json(dealt: frozenset[Tile], trump: Trump | None) -> tuple[list[str], list[str]]:
    tiles = by_suit(dealt, trump)
    return _names(tiles), _names([tile for tile in tiles if trump and trump.is_trump(tile)])
