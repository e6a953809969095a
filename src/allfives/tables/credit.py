"""What is put down to a person: their own plays and wins, and not those of a CPU that stood in for them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from allfives.core.acts import Act
from allfives.core.game import GameRules, GameState
from allfives.core.records.stand_ins import Choice
from allfives.tables.seats import Seat


class StandInAct(NamedTuple):
    hand: int
    act: Act


def stand_in_acts(
    known: tuple[StandInAct, ...], before: GameState, after: GameState, seats: Sequence[Seat]
) -> tuple[StandInAct, ...]:
    """All that stand-ins have done, once an event has changed the game. The event may also have undone some acts."""
    if not after.hand_number or not (known or any(seat.has_stand_in for seat in seats)):
        return known
    hand, now = after.hand_number, list(after.acts(after.hand_number))
    earlier = set(before.acts(hand)) if before.hand_number == hand else set()
    kept = (each for each in known if each.hand < hand or each.act in now)
    return (*kept, *(StandInAct(hand, act) for act in now if act not in earlier and seats[act.seat].has_stand_in))


def acts_in(hand: int, acts: Iterable[StandInAct]) -> list[Act]:
    return [each.act for each in acts if each.hand == hand]


def plays_of(seat: int, acts: Iterable[Act]) -> int:
    return sum(act.seat == seat and act.is_move for act in acts)


def choices(acts: Iterable[StandInAct], hands: int) -> list[Choice]:
    """Those that the rules did not force, in the game's first so many hands."""
    return [Choice(hand, act.kind, act.play) for hand, act in acts if act.play and hand <= hands]


def with_win(seats: Sequence[Seat], state: GameState, acts: Sequence[StandInAct]) -> tuple[Seat, ...]:
    """The seats with this game counted, if it is over. It is a stand-in's win if that made most of the seat's plays."""
    hands = range(1, state.hand_number + 1)

    def winning(number: int, seat: Seat) -> Seat:
        stood_in = plays_of(number, (each.act for each in acts))
        made_most = stood_in > 0 and 2 * stood_in > sum(plays_of(number, state.acts(hand)) for hand in hands)
        is_stand_ins = made_most or seat.resigned_in is not None
        return seat._replace(won=seat.won + 1, won_by_stand_in=seat.won_by_stand_in + is_stand_ins)

    return tuple(winning(at, seat) if state.rules.side(at) == state.winner else seat for at, seat in enumerate(seats))


def tally(seats: Sequence[Seat], rules: GameRules) -> list[int]:
    """By side. Partners have only the wins that both have, so that a newcomer inherits none."""
    return [min(seat.won for at, seat in enumerate(seats) if rules.side(at) == side) for side in range(rules.sides)]
