"""Parsing a bot request into a view, and checking that it describes a possible position."""

from itertools import takewhile
from typing import Any

from allfives.core.errors import quote
from allfives.core.requests import BadRequestError, check_protocol, field, items
from allfives.core.tiles import Tile
from allfives.games.fives.rules import Drew, Laid, Layout, Passed, Play, Rules, Step, View, last_play
from allfives.games.fives.rules.options import drawable
from allfives.games.fives.rules.plays import lead_rank
from allfives.games.fives.rules.scoring import per_point, worth


def view_of(request: Any) -> View:
    """The view that a request describes. Raises BadRequestError if its parts disagree."""
    check_protocol(request)
    held, scores, seat = items(request, "held", int), items(request, "scores", int), field(request, "seat", int)
    rules = Rules.parse(field(request, "rules", str), len(held))
    if seat not in range(rules.players):
        raise BadRequestError(f'"seat" must be from 0 to {rules.players - 1}')
    if len(scores) != rules.sides or any(score not in range(0, 100_000, 5 // per_point(rules)) for score in scores):
        kind = "numbers of holes" if rules.pegging else "multiples of five"
        raise BadRequestError(f'"scores" must be {rules.sides} {kind}, one for each side')
    hand = tuple(map(Tile.parse, items(request, "hand", str)))
    layout, history = read_history(Layout(rules), seat, seat, items(request, "history", dict))
    forced_lead = field(request, "forced_lead", bool)
    playable = [max(hand, key=lead_rank)] if hand and forced_lead and not history else hand
    view = View(
        rules=rules,
        seat=seat,
        turn=seat,
        scores=scores,
        hand=hand,
        held=held,
        boneyard=field(request, "boneyard", int),
        forced_lead=forced_lead,
        layout=layout,
        history=history,
        legal=tuple(play for tile in playable for play in layout.places(tile)),
    )
    _check_tiles(view)
    _check_own_turns(view)
    listed = [(play.tile, play.on) for play in map(Play.parse, items(request, "legal", str))]
    places = {play for tile, on in listed for play in (layout.places(tile) if on is None else [Play(tile, on)])}
    if not view.legal or places != set(view.legal):
        plays = ", ".join(map(str, view.legal)) or "none"
        raise BadRequestError(f'"legal" must list this hand\'s plays, which are: {plays}')
    return view


def read_history(layout: Layout, me: int, on_turn: int, entries: tuple[Any, ...]) -> tuple[Layout, tuple[Step, ...]]:
    """Replay a history onto a layout. A request does not record claims, so every score is treated as claimed."""
    rules = layout.rules
    history: list[Step] = []
    turn = None
    for entry in entries:
        seat, action = field(entry, "seat", int), field(entry, "action", str)
        if seat not in range(rules.players) or turn not in (None, seat) or (not history and action != "play"):
            raise BadRequestError(f'entry {len(history) + 1} of "history" is out of turn')
        if action == "play":
            layout = layout.lay(field(entry, "play", str))
            history.append(Laid(seat, last_play(layout), layout.ends, layout.count, worth(rules, layout.count)))
        elif action == "draw":
            history.append(Drew(seat, Tile.parse(field(entry, "tile", str)) if seat == me else None))
        elif action == "pass":
            history.append(Passed(seat))
        else:
            raise BadRequestError(f"an action is play, draw or pass, not {quote(action)}")
        turn = seat if action == "draw" else (seat + 1) % rules.players
    if turn not in (None, on_turn):
        raise BadRequestError(f'by "history" it is the turn of seat {turn}')
    return layout, tuple(history)


def _check_tiles(view: View) -> None:
    """Check that the numbers of tiles add up. The kernel does no bounds checks, so it relies on this."""
    rules = view.rules
    laid = [step for step in view.history if isinstance(step, Laid)]
    drawn = [step for step in view.history if isinstance(step, Drew)]
    seen = [*view.hand, *(step.play.tile for step in laid)]
    if len(set(seen) & set(rules.tiles)) != len(seen):
        raise BadRequestError('"hand" and "history" have a tile twice, or one that is not in the set')
    for seat, held in enumerate(view.held):
        due = rules.hand_size + sum(s.seat == seat for s in drawn) - sum(s.seat == seat for s in laid)
        if held != due or held < 1 or (seat == view.seat and held != len(view.hand)):
            raise BadRequestError(f'"held", "hand" and "history" disagree on how many tiles seat {seat} holds')
    undealt = len(rules.tiles) - rules.players * rules.hand_size
    most = drawable(rules, undealt)
    if view.boneyard != undealt - len(drawn) or len(drawn) > most:
        raise BadRequestError('"boneyard" disagrees with the draws in "history"')
    before_a_pass = list(takewhile(lambda step: not isinstance(step, Passed), view.history))
    if len(before_a_pass) < len(view.history) and sum(isinstance(step, Drew) for step in before_a_pass) < most:
        raise BadRequestError('"history" has a pass while there were tiles to draw')


def _check_own_turns(view: View) -> None:
    """Undo the seat's own steps one by one, and check that each was legal with the tiles that it then held."""
    hand = set(view.hand)
    for at, step in reversed(list(enumerate(view.history))):
        if step.seat != view.seat:
            continue
        if isinstance(step, Laid):
            hand.add(step.play.tile)
            continue
        if isinstance(step, Drew):
            if step.tile not in hand:
                raise BadRequestError(f'{step.tile} is drawn in "history", but is neither in "hand" nor played')
            hand.discard(step.tile)
        ends = next(before.ends for before in reversed(view.history[:at]) if isinstance(before, Laid))
        if any(end.suit in tile for end in ends for tile in hand):
            raise BadRequestError('in "history" this seat draws or passes while able to play')
    if view.forced_lead and view.history and max(map(lead_rank, hand)) > lead_rank(view.layout.placed[0].tile):
        raise BadRequestError('"forced_lead" is true, but this seat held a heavier tile than the lead')
