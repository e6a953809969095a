"""The claims that only one step makes, and its choice of right answer, worked out again from the learner's view."""

from dataclasses import replace

import pytest

from allfives.core.tiles import TILES, Tile, parse_tiles
from allfives.games.texas42.coach.lessons.content import LESSONS
from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.trumps import count_of
from tests.games.texas42.coach.claims import Said

SUITS = [TRUMPS[str(suit)] for suit in range(7)]


class Asked(Said):
    def __init__(self, lesson, number):
        question = LESSONS[lesson].steps[number - 1].question()
        super().__init__(question.hand.view(0), question.hand.view(0))
        self.after = {answer.given: answer.after.view(0) for answer in question.answers if answer.after}
        self.right = {answer.given for answer in question.answers if answer.right}

    def where(self, holds):
        """The answers after which something holds."""
        return {given for given, view in self.after.items() if holds(view)}

    def held(self, holds):
        return {str(tile) for tile in self.view.hand if holds(tile)}

    def out(self, view=None, trump=None):
        """The trumps that the other seats hold."""
        return {str(tile) for tile in (view or self.view).unseen if (trump or self.trump).is_trump(tile)}

    def is_sure(self, trump):
        """Whether the learner's tiles take every trick, however the others lie."""
        return sure_leads(replace(self.view, trump=trump, legal=self.view.hand)) is not None


def takes(view):
    return not view.trick and view.tricks[-1].winner == 0


@pytest.mark.parametrize("step", [("tricks", 1), ("following", 1), ("following", 3), ("trumps", 1), ("pulling", 3)])
def test_the_right_tile_is_the_one_that_takes_the_trick(step):
    asked = Asked(*step)
    assert asked.right == asked.where(takes) != set()


def test_tricks_and_suits():
    assert all(6 in tile for tile in Asked("tricks", 1).after["6-6"].tricks[0].tiles)
    assert Asked("tricks", 2).right == Asked("tricks", 2).held(lambda tile: 4 in tile)
    assert {sum(suit in tile for tile in TILES) for suit in range(7)} == {7}


def test_the_lowest_trump_is_2_0():
    trump = Asked("trumps", 1).trump
    assert min(filter(trump.is_trump, TILES), key=lambda tile: trump.rank(tile, 6)) == Tile(2, 0)


def test_count():
    assert {*filter(count_of, TILES)} == {*parse_tiles("5-5 6-4 5-0 4-1 3-2")}
    assert sum(map(count_of, TILES)) == 35
    assert Asked("count", 1).right == Asked("count", 1).held(count_of)
    assert Asked("count", 2).right == {str(Asked("count", 2).view.points[0])}


@pytest.mark.parametrize("number", [1, 2])
def test_what_a_bid_can_still_lose(number):
    asked = Asked("bids", number)
    assert asked.right == {str(42 - asked.view.bid.points - asked.view.points[1])}
    assert asked.view.points == [(0, 0), (0, 6)][number - 1]


def test_offs():
    assert Asked("offs", 1).right == {*map(str, Asked("offs", 1).offs(TRUMPS["3"]))} == {"5-4", "2-0"}
    asked = Asked("offs", 2)
    at_risk = {suit: {str(t) for t in TILES if count_of(t) and asked.trump.follows(t, suit)} for suit in (2, 5)}
    assert at_risk == {2: set(), 5: {"5-5", "5-0"}}
    assert (asked.right, asked.view.bid.points) == ({"2-0"}, 30)
    assert (asked.after["2-0"].points, asked.after["5-4"].points) == ((0, 1), (0, 16))


def test_pulling_trumps():
    first, counting, last = (Asked("pulling", number) for number in (1, 2, 3))
    assert first.right == first.held(lambda tile: first.trump.is_trump(tile) and not first.beaters(tile)) == {"4-4"}
    assert all(map(first.trump.is_trump, first.after["4-4"].tricks[0].tiles))
    assert first.beaters(Tile(5, 4)) == {Tile(6, 4)}
    assert first.beaters(Tile(4, 1)) == {*parse_tiles("6-4 4-3 4-2")}
    assert (counting.right, counting.out()) == ({"1"}, {"4-3"})
    assert counting.held(counting.trump.is_trump) == {"5-4", "4-1"}
    assert last.out(last.after["5-4"]) == last.out(last.after["4-1"]) == set()
    for asked in first, last:
        trick = asked.after["6-6"].tricks[-1]
        assert (trick.winner, trick.tiles[1]) == (1, Tile(4, 3))


def test_giving_count():
    giving, keeping = Asked("partner", 1), Asked("partner", 2)
    assert (giving.view.trick[0].seat, giving.view.led, giving.trump.suit) == (2, Tile(2, 2), 2)
    assert {given: view.points for given, view in giving.after.items() if view.points != (1, 0)} == {
        "6-4": (11, 0),
        "4-1": (6, 0),
    }
    assert giving.right == {"6-4"}
    assert keeping.where(lambda view: view.tricks[0].winner == 1) == {*keeping.after}
    assert keeping.right == keeping.where(lambda view: view.points == (0, 1)) == {"5-4"}


def test_setting_the_bidder():
    assert Asked("setting", 1).right == {str(43 - Asked("setting", 1).view.bid.points)}
    asked = Asked("setting", 2)
    assert asked.right == asked.where(lambda view: view.end == "set") == asked.held(asked.trump.is_trump)
    assert asked.after["3-0"].points == (11, 0)


def test_the_first_bid_keeps_to_its_own_rule():
    def worth_a_bid(asked):
        hand = asked.view.hand
        long = (each for each in SUITS if sum(map(each.is_trump, hand)) >= 3 and Tile(each.suit, each.suit) in hand)
        return {str(trump) for trump in long if len(asked.offs(trump)) <= 2}

    weak, strong, naming, leading = (Asked("first-bid", number) for number in (1, 2, 3, 4))
    assert (weak.right, worth_a_bid(weak), weak.held(lambda tile: tile.is_double)) == ({"pass"}, set(), set())
    assert {len(weak.offs(trump)) for trump in SUITS} == {5}
    assert strong.right == {str(strong.view.legal[1])} == {"bid 31"}
    assert (strong.view.shaker, strong.after["bid 31"].bidder, strong.after["bid 31"].stage) == (0, 0, "trump")
    assert strong.offs(TRUMPS["5"]) == [Tile(2, 1)]
    assert naming.right == worth_a_bid(naming) == {"trump 5"}
    assert sorted(len(naming.held(trump.is_trump)) for trump in SUITS)[-2:] == [2, 4]
    assert leading.right == leading.held(lambda tile: 5 in tile and not leading.beaters(tile)) == leading.where(takes)
    assert len(leading.out()) == len(leading.right) == 3
    assert not any(leading.out(leading.after[tile]) for tile in leading.right)
    assert Said(leading.view, leading.after["5-2"]).best == Tile(5, 3)


def test_marks():
    one, two, bidding = (Asked("marks", number) for number in (1, 2, 3))
    for asked, points in (one, 11), (two, 1):
        assert (asked.view.end, asked.view.points[0], asked.right) == ("set", points, {str(asked.view.award[0])})
    assert bidding.is_sure(TRUMPS["6"])
    assert bidding.out(trump=TRUMPS["6"]) == {"6-2", "6-1", "6-0"}
    assert bidding.right == {str(bidding.view.legal[-1])}
    assert bidding.where(lambda view: view.bid and view.bid.marks == 2) == {"bid 84"}
    outbidding = LESSONS["marks"].steps[2].question().answers[-1].after.legal
    assert [*map(str, outbidding)] == ["pass", "bid 126"]


def test_doubles_give_the_most_trumps():
    asked = Asked("doubles", 1)
    assert asked.right == asked.where(lambda view: len(asked.held(view.trump.is_trump)) > 3) == {"trump doubles"}
    assert asked.out(trump=TRUMPS["doubles"]) == {"3-3", "0-0"}


def test_follow_me():
    naming, leading = Asked("follow-me", 1), Asked("follow-me", 2)
    assert naming.right == naming.where(lambda view: naming.is_sure(view.trump)) == {"trump none"}
    assert leading.right == leading.held(lambda tile: not leading.beaters(tile)) == {"6-5"}


def test_nello():
    naming, picking, ducking, setting = (Asked("nello", number) for number in (1, 2, 3, 4))
    assert (naming.after["trump nello"].sitting_out, naming.after["trump nello"].turn) == (2, 0)
    assert naming.where(lambda view: not view.trump.is_nello and naming.is_sure(view.trump)) == set()
    assert picking.view.tricks[0].winner == 3
    assert ducking.right == ducking.where(lambda view: view.end is None) == {"3-0"}
    assert setting.view.sitting_out == 3
    assert setting.right == setting.where(lambda view: view.end == "set") == {*setting.after} - setting.where(takes)
