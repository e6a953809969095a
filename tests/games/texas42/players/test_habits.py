"""`medium` as a partner. Each habit must hold in every position where it applies."""

from dataclasses import replace
from random import Random

import pytest

from allfives.core.tiles import Tile
from allfives.games.texas42.players.chances import chances
from allfives.games.texas42.players.suits import mask_of
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Rules, Step
from allfives.games.texas42.rules.trumps import count_of, points_of
from tests.games.texas42.games import EVERYTHING, hand_after
from tests.games.texas42.players.positions import (
    is_sure,
    may_hold,
    medium,
    new_hand,
    partner,
    taker,
    trick_plays,
    views,
)


def enough(cases, least=40):
    cases = list(cases)
    assert len(cases) >= least
    return cases


def behind_partner():
    return [(view, tile) for view, tile in trick_plays() if view.trick and taker(view) == partner(view)]


def needs_every_trick(view):
    return view.bid.points >= 42 and view.bidder % 2 == view.seat % 2


def wins_the_hand(view, tile):
    """Whether the last tile of a trick settles the hand for its side."""
    bid = min(view.bid.points, 42)
    needed = bid if view.bidder % 2 == view.seat % 2 else 43 - bid
    before, worth = view.points[view.seat % 2], points_of([*view.trick_tiles, tile])
    is_open = len(view.trick) == 3 and before < needed and view.points[1 - view.seat % 2] < 43 - needed
    return is_open and taker(view, tile) % 2 == view.seat % 2 and before + worth >= needed


def test_it_gives_its_most_count_on_its_partners_sure_trick():
    def gifts(view):
        """A trump is one only when trumps were led, and it goes under the partner's."""
        is_trump = view.trump.is_trump
        under = [tile for tile in view.legal if is_trump(view.led) and taker(view, tile) != view.seat]
        return [count_of(tile) for tile in view.legal if not is_trump(tile) or tile in under]

    sure = [(view, tile) for view, tile in behind_partner() if is_sure(view) and not needs_every_trick(view)]
    for view, tile in enough((view, tile) for view, tile in sure if any(gifts(view))):
        assert count_of(tile) >= max(gifts(view))


def test_it_keeps_a_winner_with_count_when_its_side_needs_every_trick():
    tiles = "6-6 6-5", "6-3", "5-5 4-1 3-3 3-1 2-2 2-1 1-1"
    for bid, gift in (("bid 30", "5-5"), ("bid 84", "4-1")):
        hand = hand_after(f"{bid}, pass, pass, pass, trump 6, 6-6, 6-3", *tiles)
        assert str(medium(hand.view(2))) == gift


def test_it_keeps_count_off_the_opponents_sure_trick():
    theirs = [(view, tile) for view, tile in trick_plays() if view.trick and taker(view) != partner(view)]
    lost = [(view, tile) for view, tile in theirs if is_sure(view) and taker(view, tile) != view.seat]
    for view, tile in enough((view, tile) for view, tile in lost if any(map(count_of, view.legal))):
        assert count_of(tile) == min(count_of(each) for each in view.legal if taker(view, each) != view.seat)


def test_it_trumps_its_partners_trick_only_to_keep_it_from_an_opponent_or_to_win_the_hand():
    def has_cause(view):
        """The last seat may hold a higher tile of the suit, or is known to be free to trump."""
        called = view.trump.calls(view.led)
        following = [tile for tile in may_hold(view, (view.seat + 1) % 4) if view.trump.follows(tile, called)]
        is_cornered = not following or len(view.tricks) >= 3  # by then more can be deduced than `may_hold` does
        return not is_sure(view) and (is_cornered or any(taker(view, tile) == view.seat for tile in following))

    free = [(view, tile) for view, tile in behind_partner() if len(set(map(view.trump.is_trump, view.legal))) == 2]
    for view, tile in enough((view, tile) for view, tile in free if not has_cause(view)):
        wins = [each for each in view.legal if wins_the_hand(view, each)]
        assert not view.trump.is_trump(tile) or (tile in wins and all(map(view.trump.is_trump, wins)))


def test_it_overtakes_its_partners_sure_trick_only_with_count():
    cases = [(view, tile) for view, tile in behind_partner() if is_sure(view)]
    for view, tile in enough(case for case in cases if len({taker(case[0], each) for each in case[0].legal}) == 2):
        assert taker(view, tile) == partner(view) or count_of(tile)


def test_it_pulls_its_partners_trumps_only_when_it_named_them_and_an_opponent_may_have_one():
    def has_cause(view):
        namer = next(step.seat for step in view.history if step.action == "trump")
        theirs = [tile for step in (1, 3) for tile in may_hold(view, (view.seat + step) % 4)]
        return namer == view.seat and any(map(view.trump.is_trump, theirs))

    leads = [(view, tile) for view, tile in trick_plays() if not view.trick and not has_cause(view)]
    free = [(view, tile) for view, tile in leads if len(set(map(view.trump.is_trump, view.hand))) == 2]
    for view, tile in enough(
        case for case in free if any(map(case[0].trump.is_trump, may_hold(case[0], partner(case[0]))))
    ):
        assert not view.trump.is_trump(tile)


def test_it_opens_with_its_top_trump():
    def top_trump(view):
        trumps = [tile for tile in view.rules.tiles if view.trump.is_trump(tile)]
        held = [tile for tile in trumps if tile in view.hand]
        top = max(trumps, key=lambda tile: view.trump.rank(tile, view.trump.suit), default=None)
        return top if top in held and 2 <= len(held) <= 5 else None

    for view, tile in enough(
        ((view, tile) for view, tile in trick_plays() if len(view.history) == 5 and top_trump(view)), 20
    ):
        assert tile == top_trump(view)


def test_the_last_to_play_takes_a_trick_that_wins_the_hand():
    last = [(view, tile) for view, tile in trick_plays() if len(view.trick) == 3]
    for view, tile in enough(case for case in last if any(wins_the_hand(case[0], each) for each in case[0].legal)):
        assert wins_the_hand(view, tile)


def test_in_nello_nobody_takes_a_trick_from_the_bidder_and_the_bidder_ducks_the_last_tile():
    nello = [view for view in views() if view.trump and view.trump.is_nello and view.trick and len(view.legal) > 1]

    def takes(view, tile):
        return view.trump.winner([*view.trick_tiles, tile]) == len(view.trick)

    def must_duck(view):
        has_it = view.trick[view.trump.winner(view.trick_tiles)].seat
        return has_it == view.bidder or (view.seat == view.bidder and len(view.trick) == 2)

    for view in enough((view for view in nello if must_duck(view)), 20):
        assert takes(view, medium(view)) == all(takes(view, tile) for tile in view.legal)


@pytest.mark.parametrize("rules", ["texas-42", EVERYTHING, f"{EVERYTHING} scoring=points"])
def test_the_last_to_speak_bids_the_least_that_gets_its_contract(rules):
    random, bids = Random(rules), 0
    for _ in range(300):
        hand = new_hand(Rules.parse(rules), random)
        for _ in range(3):
            hand = hand.apply(random.choice([PASS] * 12 + [*hand.legal[:3], hand.legal[-1]]))
        bid, least = medium(hand.view(hand.turn)), min(each.points for each in hand.legal if each.points)
        bids += bid != PASS
        if bid.points > least:
            won = hand.apply(bid)
            trump = medium(won.view(won.turn))
            assert bid.points == 42 and (trump.is_nello or trump.is_sevens)
    assert bids > 40


def test_it_outbids_its_partner_only_by_a_point_and_on_a_hand_that_can_hardly_lose():
    random, raises = Random(3), 0
    for _ in range(400):
        hand = new_hand(Rules.parse(random.choice(["texas-42", EVERYTHING, "texas-42 scoring=points"])), random)
        opening = random.choice([30, 30, 31, 35, 42, 84])
        for move in (*["pass"] * random.randrange(2), f"bid {opening}", "pass"):
            hand = hand.apply(move)
        view = hand.view(hand.turn)
        if (bid := medium(view)) != PASS:
            raises += 1
            assert bid.points == opening + 1
            assert max(chances(mask_of(view.hand), trump).get(bid.points, 0) for trump in TRUMPS.values()) >= 0.87
    assert raises < 10
    laydown = hand_after("bid 30, pass", "", "", "6-6 6-5 6-4 6-3 6-2 5-5 4-4")
    assert medium(laydown.view(2)) == Bid("bid", 31)


def test_it_reads_no_signal_in_the_order_of_its_partners_tiles_or_the_size_of_a_beaten_bid():
    def with_a_swap(view):
        """The partner's tiles in two tricks change places, where each could have been played for the other."""
        for first, trick in enumerate(view.tricks):
            for second, other in enumerate(view.tricks[:first]):
                places = [each.seats.index(partner(view)) for each in (trick, other)]
                pair = trick.tiles[places[0]], other.tiles[places[1]]
                suits = [view.trump.calls(each.tiles[0]) for each in (trick, other)]
                if all(places) and all(view.trump.follows(pair[0], s) == view.trump.follows(pair[1], s) for s in suits):
                    swap = {pair[0]: pair[1], pair[1]: pair[0]}
                    tricks = list(view.tricks)
                    for at in (first, second):
                        tricks[at] = tricks[at]._replace(tiles=tuple(swap.get(t, t) for t in tricks[at].tiles))
                    history = [
                        Step(by, swap.get(move, move) if isinstance(move, Tile) else move) for by, move in view.history
                    ]
                    return replace(view, tricks=tuple(tricks), history=tuple(history))
        return None

    for view, tile in enough((swapped, tile) for view, tile in trick_plays()[::4] if (swapped := with_a_swap(view))):
        assert medium(view) == tile
    for view in enough(view for view in views() if view.stage == "trump" and not view.bid.partner_names_trump):
        quiet = [step if step.seat == view.seat else Step(step.seat, PASS) for step in view.history]
        assert medium(replace(view, history=tuple(quiet))) == medium(view)
