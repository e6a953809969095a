"""Starting a practice game from a position that a review, a puzzle or Analyse has shown."""

from contextlib import suppress
from itertools import islice
from random import Random

from allfives.core.errors import IllegalPlayError
from allfives.core.game import Json
from allfives.core.requests import BadRequestError, field, items
from allfives.core.shuffle import Deal
from allfives.core.tiles import Tile
from allfives.games.fives.coach import deductions
from allfives.games.fives.players.requests import read_history
from allfives.games.fives.rules import Hand, Layout, Opening, Play, Rules, View
from allfives.games.fives.rules.opening import check_scores
from allfives.games.fives.rules.options import drawable
from allfives.games.fives.rules.redeal import fitting_deals
from allfives.games.fives.table.events import TookUp

_MOST_TRIES = 300
_MOST_STEPS = 4 * 28
"""No hand has more: a tile is played or drawn, or at most three seats pass."""


def take_up(rules: Rules, position: Json, seed: int) -> TookUp:
    """The event that starts a game from a `shapes.Position`, with the tiles that its seat cannot see dealt afresh."""
    view = _view_of(rules, position)
    lacks = tuple(frozenset(deductions.lacks(view, seat)) for seat in range(rules.players))
    must_lead_heaviest = view.forced_lead and not view.layout.placed
    opening = Opening(view.scores, None if must_lead_heaviest else view.turn, view.layout, lacks, _led_by(view))
    # A deal that fits the history can still leave the seat on turn with nothing to play, or without the forced lead.
    for deal in islice(fitting_deals(view, Random(seed)), _MOST_TRIES):
        with suppress(IllegalPlayError):
            if Hand.take_up(rules, deal, opening).turn == view.turn and tuple(map(len, deal.hands)) == view.held:
                return _event(opening, deal)
    raise BadRequestError("no deal of the unseen tiles fits this position")


def opening_of(rules: Rules, event: TookUp) -> Opening:
    layout = _layout_of(rules, event.table)
    return Opening(tuple(event.scores), event.turn, layout, tuple(map(frozenset, event.lacks)), event.led_by)


def _led_by(view: View) -> int | None:
    if view.rules.next_lead != "rotate":
        return None
    if view.opening and view.opening.led_by is not None:
        return view.opening.led_by
    return view.history[0].seat if view.history else None


def _event(opening: Opening, deal: Deal) -> TookUp:
    return TookUp(
        table=[str(Play(placed.tile, placed.on)) for placed in opening.layout.placed],
        scores=list(opening.scores),
        turn=opening.turn,
        lacks=list(map(sorted, opening.lacks)),
        led_by=opening.led_by,
        hands=[list(map(str, tiles)) for tiles in deal.hands],
        boneyard=list(map(str, deal.boneyard)),
    )


def _layout_of(rules: Rules, plays: list[str]) -> Layout:
    layout = Layout(rules)
    for play in plays:
        layout = layout.lay(play)
    return layout


def _view_of(rules: Rules, position: Json) -> View:
    if position.get("result") or position.get("turn", 0) is None:
        raise BadRequestError("this hand is over, so there is nothing to play on")
    seat, turn, held = field(position, "seat", int), field(position, "turn", int), items(position, "held", int)
    if len(held) != rules.players or not {seat, turn} <= set(range(rules.players)):
        raise BadRequestError(f"the position is not one of {rules.players} players")
    if Rules.parse(field(position, "rules", str), rules.players) != rules:
        raise BadRequestError("the position has other rules than the table")
    scores, hand = items(position, "scores", int), tuple(map(Tile.parse, items(position, "hand", str)))
    if not hand or not all(0 < number <= len(rules.tiles) for number in held):
        raise BadRequestError("every seat must hold a tile, and the player's must be known")
    if len(steps := items(position, "history", dict)) > _MOST_STEPS:
        raise BadRequestError("no hand has so long a history")
    opening = _opening_in(rules, position, scores)
    layout, history = read_history(opening.layout if opening else Layout(rules), seat, turn, steps)
    check_scores(rules, scores, in_mid_hand=bool(layout.placed))
    undealt = len(rules.tiles) - rules.players * rules.hand_size
    boneyard = len(rules.tiles) - len(layout.placed) - sum(held)
    if len(hand) != held[seat] or not 0 <= undealt - boneyard <= drawable(rules, undealt):
        raise BadRequestError("no deal gives these numbers of tiles")
    return View(
        rules=rules,
        seat=seat,
        turn=turn,
        scores=scores,
        hand=hand,
        held=held,
        boneyard=boneyard,
        forced_lead=field(position, "forced_lead", bool),
        layout=layout,
        history=history,
        legal=(),
        opening=opening,
    )


def _opening_in(rules: Rules, position: Json, scores: tuple[int, ...]) -> Opening | None:
    """Its scores and turn do not matter here."""
    if not position.get("opening"):
        return None
    opening = field(position, "opening", dict)
    laid = items(position, "layout", dict)[: field(opening, "laid", int)]
    plays = [field(each, "tile", str) + (f" on {field(each, 'on', str)}" if each.get("on") else "") for each in laid]
    lacks = items(opening, "lacks", list)
    suits = [suit for each in lacks for suit in each]
    if len(lacks) != rules.players or any(type(suit) is not int or suit not in range(7) for suit in suits):
        raise BadRequestError('"lacks" must list suits from 0 to 6 for each seat')
    led_by = None if opening.get("led_by") is None else field(opening, "led_by", int) % rules.players
    return Opening(scores, None, _layout_of(rules, plays), tuple(map(frozenset, lacks)), led_by)
