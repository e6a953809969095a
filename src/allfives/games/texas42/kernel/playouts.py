"""Playing a deal to its end, with the net choosing for each seat from that seat's tiles alone."""

from allfives.native.compiling import inner, lowest_bit

from .net import Net, Scratch, evaluate_moves
from .position import OVER, PLAYING, Position, legal_tiles, play
from .score_model import chance_after_hand, reward, stakes
from .suits import SEVENS_TRUMP
from .variant import Variant


@inner
def net_move(scratch: Scratch, net: Net, position: Position, variant: Variant) -> tuple[int, float]:
    """The net's move and, if that is one of several tiles, its value. Otherwise the value is negative."""
    if position.stage == PLAYING:
        tiles = legal_tiles(position)
        if not tiles & tiles - 1 or position.trump == SEVENS_TRUMP:
            return lowest_bit(tiles), -1.0
    best = evaluate_moves(scratch, net, position, variant)
    return scratch.moves[best], scratch.values[best] if position.stage == PLAYING else -1.0


@inner
def play_out(scratch: Scratch, net: Net, position: Position, variant: Variant, seat: int, trace: float) -> float:
    """Finish the hand, and return the luck in its reward for a seat. Taking that off leaves the λ-return.

    `trace` is λ. The return blends the reward with the seat's own later values, and so varies far less.
    """
    blended, weight = 0.0, 1.0
    while position.stage != OVER:
        move, value = net_move(scratch, net, position, variant)
        if position.turn == seat and value >= 0:
            blended, weight = blended + weight * (1 - trace) * value, weight * trace
        play(position, variant, move)
    scratch.work += 1
    return (1 - weight) * reward(position, variant, seat & 1) - blended


@inner
def look_ahead(
    scratch: Scratch, net: Net, position: Position, variant: Variant, seat: int, trace: float, choices: int
) -> float:
    """A seat's λ-return in the play, cut short at this many of its choices."""
    blended, weight = 0.0, 1.0
    while position.stage != OVER:
        move, value = net_move(scratch, net, position, variant)
        if position.turn == seat and value >= 0:
            choices -= 1
            if not choices:
                return blended + weight * value
            blended, weight = blended + weight * (1 - trace) * value, weight * trace
        play(position, variant, move)
    return blended + weight * reward(position, variant, seat & 1)


@inner
def chance_without(luck: float, position: Position, variant: Variant, side: int) -> float:
    """A side's chance to win the game after a hand that was played out, less the luck that `play_out` found."""
    chance = chance_after_hand(position, variant, side)
    return chance - luck * stakes(position, variant, side, position.bidder & 1, position.bid)[1] if luck else chance
