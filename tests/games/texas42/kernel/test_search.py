import math
from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import mean, stdev

import pytest

from allfives.core.shuffle import Deal
from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Hand, Rules
from tests.games.texas42.games import hand_after
from tests.games.texas42.players.positions import new_hand

FIVES = "5-5 6-5 5-4 5-1 3-3 2-1 1-0"


@pytest.fixture(scope="module")
def engine():
    return kernel.load("engine")


def played_by_hard(rules, seed):
    hand = new_hand(Rules.parse(rules), Random(seed))
    while hand.turn is not None:
        hand = hand.apply(CPU("hard").choose(hand.view(hand.turn)))
    return hand


def fitting_hands(hand, seat):
    """Every deal that gives a seat the same view, replayed. It tries them all, so few tiles may be left."""
    others = [other for other in range(4) if other != seat]
    splits = set()
    for order in map(iter, permutations(hand.view(seat).unseen)):
        splits.add(tuple(frozenset(next(order) for _ in hand.tiles[other]) for other in others))
    for split in splits:
        dealt = list(hand.deal.hands)
        for other, tiles in zip(others, split, strict=True):
            dealt[other] = (*(set(dealt[other]) - set(hand.tiles[other])), *tiles)
        moments = [Hand.start(hand.rules, Deal(tuple(dealt), ()), hand.shaker, hand.scores)]
        for step in hand.history:
            if step.move not in moments[-1].legal:
                break
            moments.append(moments[-1].apply(step.move))
        else:
            yield moments


def test_deals_are_drawn_in_proportion_to_the_likelihood_of_the_other_seats_moves(engine):
    from allfives.games.texas42.kernel.inference import AT_RANDOM, TEMPERATURE

    def likelihood(moment, move):
        stage = ("bid", "trump", "play").index(moment.stage)
        values = engine.instant(moment.view(moment.turn))
        weights = {each: math.exp(value / TEMPERATURE) for each, value in values.items()}
        return (1 - AT_RANDOM[stage]) * weights[move] / sum(weights.values()) + AT_RANDOM[stage] / len(values)

    checked = 0
    for seed in range(8):
        whole = played_by_hard("texas-42 scoring=points", seed)
        if len(whole.tricks) < 7:
            continue
        hand, seat = list(whole.moments())[-9], whole.bidder
        weights = {
            tuple(map(frozenset, moments[0].deal.hands)): math.prod(
                likelihood(moment, step.move)
                for moment, step in zip(moments, hand.history, strict=False)
                if step.seat != seat
            )
            for moments in fitting_hands(hand, seat)
        }
        drawn = [tuple(map(frozenset, deal.hands)) for deal in engine.likely_deals(hand.view(seat), seed, 3000)]
        assert set(drawn) <= set(weights)
        for deal, weight in weights.items():
            assert drawn.count(deal) / len(drawn) == pytest.approx(weight / sum(weights.values()), abs=0.04)
        checked += max(weights.values()) > 3 * min(weights.values())
    assert checked >= 3


def test_whoever_names_a_suit_is_taken_to_be_long_in_it_and_a_nello_bidder_to_be_low(engine):
    def tiles_of_seat_0(moves):
        view = hand_after(moves, "", "6-4 5-2 4-4 4-0 3-2 3-0 1-1").view(1)
        return [deal.hands[0] for deal in engine.likely_deals(view, 0, 200)]

    fives = [sum(5 in tile for tile in hand) for hand in tiles_of_seat_0("bid 31, pass, pass, pass, trump 5")]
    assert mean(fives) > 2.6  # in uniform deals it is 2
    assert mean(tile.low for hand in tiles_of_seat_0("bid 42, pass, pass, pass, trump nello") for tile in hand) < 1.7


def test_the_standard_error_is_as_wide_as_the_gaps_vary_between_seeds(engine):
    view = hand_after("bid 31, pass, pass, pass, trump 5", FIVES).view(0)
    moves = Tile(5, 5), Tile(2, 1)
    found = [engine.rank(view, seed, engine.Effort(20_000, prunes=False, prior_deals=0.0), moves) for seed in range(30)]
    gaps = [each[moves[0]].chance - each[moves[1]].chance for each in found]
    assert 0.5 < stdev(gaps) / mean(max(estimate.error for estimate in each.values()) for each in found) < 1.5


def test_a_hand_that_cannot_lose_is_worth_the_marks_bid(engine):
    view = hand_after("bid 84, pass, pass, pass", "6-6 6-5 6-4 6-3 6-2 6-1 6-0", scores=(2, 3)).view(0)
    best = engine.rank(view, 0)[TRUMPS["6"]]
    assert best.hand == pytest.approx(1, abs=0.02)
    # Three marks needed against four is a race of six coin tosses.
    assert best.chance == pytest.approx(42 / 64, abs=0.01)
    assert engine.chance_at(view.rules, (4, 3), 0) == 42 / 64


def test_a_forecast_follows_the_trick_and_the_count(engine):
    hand = hand_after("bid 30, pass, pass, pass, trump 5, 5-5, 5-2", FIVES, "5-2", "5-0 5-3")
    given, kept = engine.forecasts(hand.view(2), 0, 50, [Tile(5, 0), Tile(5, 3)])
    assert (given.trick, given.trumped, given.won[Tile(5, 5)], given.won[Tile(5, 0)]) == pytest.approx((1, 0, 1, 1))
    assert (kept.lost[Tile(5, 5)], kept.stands) == pytest.approx((0, 0))
    tricks = given.points - sum(tile.pips * won for tile, won in given.won.items())
    assert 1 + given.next_trick <= tricks + 1e-9 <= 7


def test_a_higher_bid_never_has_a_better_chance(engine):
    for seed in range(10):
        hand = new_hand(Rules.parse(), Random(seed))
        by_bid = [engine.make_chances(hand.view(hand.turn), bid) for bid in hand.legal if bid != PASS]
        for trump in by_bid[0]:
            chances = [each[trump] for each in by_bid]
            assert chances == sorted(chances, reverse=True) and chances[0] > chances[-1]


def test_the_nets_chance_of_a_bid_is_how_often_hard_makes_it(engine):
    said, made = [], []
    for hand in filter(lambda hand: hand.trump, (played_by_hard("social-42", seed) for seed in range(400))):
        naming = next(moment for moment in hand.moments() if moment.stage == "trump")
        said.append(engine.make_chances(naming.view(naming.turn), hand.bid)[hand.trump])
        made.append(hand.end == "made")
    for is_high in (True, False):
        half = [at for at, chance in enumerate(said) if (chance > mean(said)) == is_high]
        assert mean(made[at] for at in half) == pytest.approx(mean(said[at] for at in half), abs=0.09)


def test_the_chances_of_a_plunge_are_its_partners_to_judge(engine):
    hand = hand_after("", "6-6 5-5 3-3 2-2")
    assert engine.make_chances(hand.view(0), Bid("plunge", 168)) == {}
    naming = hand_after("plunge, pass, pass, pass", "6-6 5-5 3-3 2-2")
    assert set(engine.make_chances(naming.view(2), naming.bid)) == set(naming.legal)


def test_a_view_that_no_deal_fits_is_an_error_and_not_a_hang(engine):
    view = hand_after("plunge", "6-6 5-5 3-3 2-2").view(1)
    doubles = tuple(Tile(suit, suit) for suit in range(7))
    with pytest.raises(ValueError, match="no deal fits"):
        engine.rank(replace(view, hand=doubles), 0)
