"""A hand as JSON, for a table's view or for study. Until it is over, its tiles are read only from one seat's `View`."""

from collections.abc import Sequence
from functools import cache

from allfives.core.shapes import sitters
from allfives.core.tiles import Tile
from allfives.games.fives import shapes
from allfives.games.fives.rules import (
    Drew,
    End,
    Game,
    Hand,
    Laid,
    Layout,
    Opening,
    Placed,
    Play,
    Rules,
    Step,
    View,
    scoring,
)
from allfives.games.fives.rules.unknown import shown_payout, shown_pips, shown_tiles
from allfives.games.fives.rules.words import PRESET_WORDS, payout_in_words


def game_fields(
    game: Game, seat: int | None, uncounted: Laid | None, callers: Sequence[int], call_seconds: float | None
) -> shapes.GameFields:
    hand = game.hand if game.hands else None
    seen = hand.view(seat) if hand else _before_the_deal(game.rules, seat)
    fields: shapes.GameFields = {
        **_hand_fields(seen, hand, uncounted),
        "hand": list(map(_name, seen.hand)),
        "from_position": bool(game.hands and game.hands[0].opening),
        "callers": list(callers),
        "call_seconds": call_seconds,
    }
    if seat is None:
        del fields["hand"]
    return fields


def finished_fields(hand: Hand) -> shapes.HandFields:
    return _hand_fields(hand.view(None), hand)


def _before_the_deal(rules: Rules, seat: int | None) -> View:
    return View(
        rules=rules,
        seat=seat,
        turn=None,
        scores=(0,) * rules.sides,
        hand=(),
        held=(0,) * rules.players,
        boneyard=0,
        forced_lead=True,
        layout=Layout(rules),
        history=(),
        legal=(),
    )


def position_of(view: View, names: Sequence[str], hand: Hand | None = None) -> shapes.Position:
    """Given the `hand` that the view is of, a position at its end also shows the result."""
    return {
        **_hand_fields(view, hand),
        "rules": str(view.rules),
        "title": PRESET_WORDS[view.rules.preset].title,
        "options": view.rules.options,
        "seats": sitters(view.rules, names),
        "hand": list(map(str, view.hand)),
        "ends": list(map(_end_json, view.layout.ends)),
        "count": view.layout.count,
    }


def _hand_fields(seen: View, hand: Hand | None, uncounted: Laid | None = None) -> shapes.HandFields:
    """`hand` is read only for its lead and its result. The play `uncounted` is shown without its count."""
    fields: shapes.HandFields = {
        "turn": seen.turn,
        "scores": list(seen.scores),
        "held": list(seen.held),
        "boneyard": seen.boneyard,
        "forced_lead": seen.forced_lead,
        "history": [_step_json(seen.rules, step, hide_count=step == uncounted) for step in seen.history],
        "layout": list(map(_placed_json, seen.layout.placed)),
        "legal": list(map(_name, seen.legal)),
        "choices": choices_json(seen),
        "result": _result_json(hand) if hand else None,
    }
    if seen.seat is not None:
        fields["seat"] = seen.seat
    if hand:
        fields["lead"], fields["leader"] = hand.lead, hand.leader
    if seen.opening:
        fields["opening"] = _opening_json(seen.opening)
    return fields


def _opening_json(opening: Opening) -> shapes.Opening:
    layout = opening.layout
    return {
        "laid": len(layout.placed),
        "lacks": [sorted(opening.lacked_by(seat), reverse=True) for seat in range(layout.rules.players)],
        "scores": list(opening.scores),
        "ends": list(map(_end_json, layout.ends)),
        "count": layout.count,
        "led_by": opening.led_by,
    }


def _step_json(rules: Rules, step: Step, hide_count: bool) -> shapes.Laid | shapes.Drew | shapes.Passed:
    if isinstance(step, Laid):
        laid: shapes.Laid = {
            "action": "play",
            "seat": step.seat,
            "play": _name(step.play),
            "ends": list(map(_end_json, step.ends)),
            "points": step.points,
        }
        if not hide_count:
            laid["count"] = step.count
        if not step.points and not step.missed and scoring.worth(rules, step.count):
            laid["short"] = True
        if step.call:
            laid["muggins"] = {"seat": step.call.seat, "points": step.call.points}
        return laid
    if not isinstance(step, Drew):
        return {"action": "pass", "seat": step.seat}
    drew: shapes.Drew = {"action": "draw", "seat": step.seat}
    if step.tile is not None:
        drew["tile"] = _name(step.tile)
    return drew


def choices_json(seen: View) -> list[shapes.Choice]:
    choices = []
    for tile in dict.fromkeys(play.tile for play in seen.legal):
        for plays in seen.layout.choices(tile):
            after = seen.layout.lay(plays[0])
            choice: shapes.Choice = {
                "tile": _name(tile),
                "plays": list(map(_name, plays)),
                "suit": after.placed[-1].suit,
            }
            if seen.rules.claims == "auto" and seen.seat is not None:
                score = seen.scores[seen.rules.side(seen.seat)]
                choice["count"] = after.count
                choice["points"] = scoring.awarded(seen.rules, score, scoring.worth(seen.rules, after.count))
            choices.append(choice)
    return choices


def _result_json(hand: Hand) -> shapes.Result | None:
    if hand.end is None:
        return None
    owed, pips = shown_payout(hand), shown_pips(hand)
    result: shapes.Result = {
        "end": hand.end,
        "winner": hand.winner,
        "payout": hand.payout,
        "hands": [list(map(_name, tiles or ())) for tiles in shown_tiles(hand)],
        "pips": [held or 0 for held in pips],
        "working": payout_in_words(hand.rules, owed) if owed else "",
        "short": owed is not None and owed.points > hand.payout,
        "pips_counted": _pips_counted(hand, owed) if owed else None,
    }
    if hand.resigned is not None:
        result["resigned"] = hand.resigned
    if None in pips:
        result["unknown_pips"] = [seat for seat, held in enumerate(pips) if held is None]
    return result


def _pips_counted(hand: Hand, owed: scoring.Payout) -> shapes.PipsCounted:
    assert hand.winner is not None
    rules, seats = hand.rules, range(hand.rules.players)
    winners = [seat for seat in seats if rules.side(seat) == rules.side(hand.winner)]
    groups = [*owed.added, *([] if owed.subtracted is None else [owed.subtracted])]
    return {
        "added": [seat for seat in seats if seat not in winners],
        "taken_off": [] if owed.subtracted is None else winners,
        "rounded": list(map(scoring.nearest_five, groups)) if rules.rounding == "each" else None,
        "worth": owed.points,
    }


# There are only some hundreds of each of these, so all tables share them. Do not change what they return.
@cache
def _name(thing: Tile | Play) -> str:
    return str(thing)


@cache
def _end_json(end: End) -> shapes.End:
    return {"tile": str(end.tile), "suit": end.suit, "kind": end.kind, "room": end.room, "value": end.value}


@cache
def _placed_json(placed: Placed) -> shapes.Placed:
    on = None if placed.on is None else str(placed.on)
    return {"tile": str(placed.tile), "on": on, "suit": placed.suit, "spinner": placed.spinner}
