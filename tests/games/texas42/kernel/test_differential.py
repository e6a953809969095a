"""The kernel and `rules` play the same hands, and must agree after every move."""

from random import Random

import numpy as np

from allfives.core.tiles import TILES
from allfives.games.texas42.kernel.from_view import code_of, history_of
from allfives.games.texas42.kernel.position import MOST_MOVES, NOBODY, POSITION
from allfives.games.texas42.kernel.suits import EVERY_TRUMP
from allfives.games.texas42.kernel.tiles import tiles_of
from allfives.games.texas42.kernel.variant import variant_of
from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.trumps import points_of
from tests.games.texas42.games import EVERY_RULES, hand_after, random_hand
from tests.games.texas42.kernel import probes

STAGES = ["bid", "trump", "play", None]


def check(hand):
    positions, moves = np.zeros(1, POSITION), np.zeros(MOST_MOVES, np.int64)
    listed, award = probes.replay(positions, variant_of(hand.rules), history_of(hand), moves)
    now = positions[0]
    assert sorted(moves[:listed]) == sorted(map(code_of, hand.legal))
    assert (STAGES[now["stage"]], now["tricks"], tuple(now["points"])) == (hand.stage, len(hand.tricks), hand.points)
    assert (now["bidder"], now["bid"]) == ((hand.bidder, hand.bid.points) if hand.bid else (NOBODY, 0))
    assert now["sitting_out"] == (NOBODY if hand.sitting_out is None else hand.sitting_out)
    assert hand.turn in (None, now["turn"])
    if hand.trump:
        assert EVERY_TRUMP[now["trump"]] == hand.trump
        assert not any(set(tiles_of(int(now["lacks"][seat]))) & set(hand.tiles[seat]) for seat in range(4))
    if hand.trick:
        taking = hand.trick[hand.trump.winner(hand.trick_tiles)]
        assert (now["taker"], TILES[now["best"]], now["stake"]) == (*taking, points_of(hand.trick_tiles))
    if hand.end in ("made", "set"):
        side = hand.bidder % 2
        assert (now["winner"] == side, award) == (hand.end == "made", (hand.award[side], hand.award[1 - side]))


def test_random_hands_agree_under_every_set_of_options():
    random, trumps, bids, ends = Random(0), set(), set(), set()
    for rules in EVERY_RULES * 2:
        for hand in random_hand(rules, random):
            check(hand)
        trumps.add(hand.trump)
        bids.add(hand.bid and hand.bid.kind)
        ends.add((rules.scoring, hand.end))
    assert (trumps, bids, len(ends)) == ({None, *TRUMPS.values()}, {None, "bid", "plunge", "splash"}, 6)


def test_hands_that_need_every_trick_or_none_agree_when_they_are_made():
    """Random play seldom makes these."""
    for moves, hands in (
        ("bid 84, pass, pass, pass, trump 6", ["6-6 6-5 6-4 6-3 6-2 6-1 6-0"]),
        ("splash, pass, pass, pass, trump 6", ["0-0 1-1 2-2", "", "6-6 6-5 6-4 6-3 6-2 6-1 6-0"]),
        ("bid 42, pass, pass, pass, trump nello-low", ["0-0 1-1 2-2 3-3 4-4 5-5 6-6", "1-0 2-1 3-2 4-3 5-4 6-5 6-0"]),
        ("bid 42, pass, pass, pass, trump sevens", ["6-1 5-2 4-3 6-0 5-1 4-2 3-3"]),
    ):
        for scoring in ("marks", "points"):
            hand = hand_after(moves, *hands, rules=f"social-42 sevens=yes scoring={scoring}")
            while hand.turn is not None:
                after = [hand.apply(move) for move in hand.legal]
                hand = max(after, key=lambda each: each.end != "set") if hand.tricks or hand.trick else after[-1]
                check(hand)
            assert hand.end == "made", moves
