"""Encodes a view as an array and a play as one number, for learning programs. docs/research.md documents both.

`batches` writes the same observation in compiled code, and a test checks that they agree. This module needs no numba.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from allfives.core.actions import legal_play
from allfives.core.errors import IllegalPlayError
from allfives.core.tiles import TILES, Tile
from allfives.games.fives.rules import Drew, End, Laid, Layout, Play, Step, View, last_play

ON_A_DOUBLE = 49
ACTIONS = 2 * ON_A_DOUBLE

_SIZES = {
    "hand": 28,
    "table": 28,
    "halves": 7,
    "doubles": 7,
    "shorts": 7,
    "spinners": 7,
    "count": 1,
    "scores": 4,
    "held": 4,
    "boneyard": 1,
    "seat": 1,
    "turn": 1,
    "forced_lead": 1,
    "played_at": 28,
    "played_by": 28,
    "played_as": 28,
    "draws_after": 28,
    "drawn_at": 28,
}
OBSERVATION = np.dtype([(name, np.int16, (size,)) for name, size in _SIZES.items()])
OBSERVATION_SIZE = sum(_SIZES.values())
FIELDS = {  # where each part of an observation lies
    name: slice(end - size, end)
    for (name, size), end in zip(_SIZES.items(), np.cumsum(list(_SIZES.values())).tolist(), strict=True)
}

_NUMBER = {tile: number for number, tile in enumerate(TILES)}


def observe(view: View) -> NDArray[np.int16]:
    """Encode all that a seat knows of this hand and the scores."""
    if view.seat is None:
        raise IllegalPlayError("an observation is a seat's, not a spectator's")
    flat = np.zeros(OBSERVATION_SIZE, np.int16)
    seen, rules, me = {name: flat[place] for name, place in FIELDS.items()}, view.rules, view.seat
    seen["hand"][[_NUMBER[tile] for tile in view.hand]] = 1
    for end in view.layout.ends:
        kind = "halves" if _is_plain(view.layout, end) else "doubles" if end.kind == "double" else "shorts"
        seen[kind][end.suit] += end.room
    seen["spinners"][[placed.tile.high for placed in view.layout.placed if placed.spinner]] = 1
    seen["scores"][: rules.sides] = [view.scores[rules.side(me + step)] for step in range(rules.sides)]
    seen["held"][: rules.players] = view.held[me:] + view.held[:me]
    seen["count"][0], seen["boneyard"][0], seen["seat"][0] = view.layout.count, view.boneyard, me
    seen["turn"][0] = 0 if view.turn is None else 1 + (view.turn - me) % rules.players
    seen["forced_lead"][0] = view.forced_lead
    seen["table"][[_NUMBER[placed.tile] for placed in view.layout.placed]] = 1
    actions = actions_so_far(view.layout, view.history, view.opening.layout.ends if view.opening else ())
    plays = draws = last = 0
    for step in view.history:
        if isinstance(step, Laid):
            plays, last = plays + 1, _NUMBER[step.play.tile]
            seen["played_at"][last] = plays
            seen["played_by"][last] = 1 + (step.seat - me) % rules.players
            on_double, suit = divmod(next(actions) // 7, 7)
            seen["played_as"][last] = 1 + (suit != step.play.tile.high) + 2 * on_double if step.play.on else 0
        elif isinstance(step, Drew):
            draws += 1
            seen["draws_after"][last] += 1
            if step.tile:
                seen["drawn_at"][_NUMBER[step.tile]] = draws
    return flat


def action_of(view: View, play: Play | str) -> int:
    """The number of a legal play. Plays that leave the same ends share one."""
    if (play := last_play(view.layout.lay(play))) not in view.legal:
        raise IllegalPlayError(f"{play} is not a legal play")
    return _action(view.layout, view.layout.ends, play)


def actions_so_far(layout: Layout, history: tuple[Step, ...], ends: tuple[End, ...] = ()) -> Iterator[int]:
    """The action of each play in a history. `ends` are those that were open before the first."""
    for step in history:
        if isinstance(step, Laid):
            yield _action(layout, ends, step.play)
            ends = step.ends


def legal_actions(view: View) -> dict[int, Play]:
    return dict(sorted((_action(view.layout, view.layout.ends, play), play) for play in view.choices))


def action_mask(view: View) -> NDArray[np.bool_]:
    """True for each legal action; there is none off turn."""
    mask = np.zeros(ACTIONS, np.bool_)
    mask[list(legal_actions(view))] = True
    return mask


def play_of(view: View, action: Any) -> Play:
    """The play that a legal action stands for."""
    return legal_play(legal_actions(view), action)


def action_in_words(action: int) -> str:
    on_double, suit, other = action // ON_A_DOUBLE, action // 7 % 7, action % 7
    return f"{Tile(suit, other)} {f'on {suit}-{suit}' if on_double else f'by its {suit}'}"


def _action(layout: Layout, ends: tuple[End, ...], play: Play) -> int:
    if play.on is None:
        return 7 * play.tile.high + play.tile.low
    end = next(end for end in ends if end.tile == play.on and end.suit in play.tile)
    return ON_A_DOUBLE * (not _is_plain(layout, end)) + 7 * end.suit + play.tile.pips - end.suit


def _is_plain(layout: Layout, end: End) -> bool:
    """Whether covering an end removes only its own number from the count, and opens no other end."""
    if end.kind == "double":
        return not end.suit and not any(placed.spinner for placed in layout.placed if placed.tile == end.tile)
    return end.value is not None or not end.suit
