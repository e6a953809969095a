"""Hints and reasons from end to end, in positions whose answer no net can change."""

from types import SimpleNamespace

import pytest

from allfives.core.tiles import Tile
from allfives.games.texas42.coach import advice, hints, reasons
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.rules import PASS, TRUMPS, Bid
from tests.games.texas42.games import EVERYTHING, hand_after

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bob", "Cy", "Di"]
HANDS = (
    "6-6 6-5 6-3 6-2 4-4 2-1 1-0",
    "6-0 5-4 5-3 4-3 2-2 2-0 0-0",
    "5-5 5-0 5-1 4-0 3-1 3-0 1-1",
    "6-4 6-1 5-2 4-2 4-1 3-3 3-2",
)
SIXES = "bid 30, pass, pass, pass, trump 6"
NELLO = "bid 42, pass, pass, pass, trump nello"


def view_after(moves, hands=HANDS, rules=EVERYTHING):
    hand = hand_after(moves, *hands, rules=rules)
    return hand.view(hand.turn)


def ranked(moves, chances, hand=0.5, error=0.0):
    return {move: SimpleNamespace(chance=at, error=error, hand=hand) for move, at in zip(moves, chances, strict=True)}


@pytest.mark.parametrize(
    ("moves", "best", "rival", "why", "wrong"),
    [
        (
            f"{SIXES}, 6-6, 6-0",
            "5-0",
            "3-0",
            "Ann has this trick, so give the 5-0.",
            "It gives no count on a trick that Ann is sure to take.",
        ),
        (
            f"{SIXES}, 6-2, 6-0, 5-5",
            "6-4",
            "6-1",
            "The 6-4 makes sure of this trick. Your side needs 13 more points, so that sets Ann.",
            "It passes up a sure way to set Ann on this trick.",
        ),
        (
            f"{NELLO}, 6-2, 6-0",
            "6-1",
            "6-4",
            "Stay under the 6-2: Ann then takes the trick, and is set.",
            "It goes over the 6-2, and lets Ann off the trick.",
        ),
    ],
)
def test_a_reason_is_in_the_games_words_and_a_fault_keeps_the_answer_back(moves, best, rival, why, wrong):
    view, best, rival = view_after(moves), Tile.parse(best), Tile.parse(rival)
    assert reasons.why(view, NAMES, best, rival, 0) == why
    assert reasons.what_goes_wrong(view, NAMES, rival, best, 0) == wrong


def test_a_hint_gives_the_tile_that_sets_the_bid():
    assert hints.hint(view_after(f"{SIXES}, 6-2, 6-0, 5-5"), NAMES) == {
        "play": "6-4",
        "why": "The 6-4 makes sure of this trick. Your side needs 13 more points, so that sets Ann.",
    }


@pytest.mark.parametrize("moves", ["", "bid 30, pass, pass, pass"])
def test_a_hint_for_a_bid_or_a_trump_shows_each_trump(moves):
    view = view_after(moves)
    hint = hints.hint(view, NAMES)
    assert hint["play"] in map(str, view.legal) and hint["why"] and hint["trumps"]["trumps"]


def test_a_forced_tile_is_said_to_be_forced():
    hint = hints.hint(view_after(f"{SIXES}, 6-6"), NAMES)
    assert hint == {"play": "6-0", "why": "Trumps were led, and it is your only tile that follows."}


def test_in_sevens_the_legal_tiles_are_equal():
    view = view_after("pass, pass, pass, bid 42, trump sevens")
    assert "are equal here: in sevens" in hints.hint(view, NAMES)["why"]
    assert reasons.explain(view, NAMES, *view.legal).kind == "equal"
    assert reasons.what_goes_wrong(view, NAMES, *view.legal, 0).startswith("Nothing goes wrong")


def test_a_hint_names_what_is_about_as_good_and_not_what_is_worse():
    view = view_after(f"{SIXES}, 6-6, 6-0")
    tiles = list(map(Tile.parse, ("5-0", "5-5", "3-0")))
    why = hints.why_best(view, NAMES, ranked(tiles, (0.6, 0.599, 0.5)), tiles[0], 0)
    assert why == "Ann has this trick, so give the 5-0. The 5-5 is about as good."


def test_a_wide_gap_is_not_called_about_as_good_however_noisy_it_is():
    view, tiles = view_after(f"{SIXES}, 6-6, 6-0"), [Tile(5, 0), Tile(3, 0)]
    why = hints.why_best(view, NAMES, ranked(tiles, (0.6, 0.58), error=0.05), tiles[0], 0)
    assert why == "Ann has this trick, so give the 5-0."


@pytest.mark.parametrize(("last", "ending"), [(0.5, "give the 5-0."), (0.6, "give the 5-0. It is a close call.")])
def test_a_tile_with_the_fault_just_named_is_not_called_about_as_good(last, ending):
    view, tiles = view_after(f"{SIXES}, 6-6, 6-0"), [Tile(5, 0), Tile(3, 1), Tile(3, 0)]
    assert hints.why_best(view, NAMES, ranked(tiles, (0.6, 0.6, last)), tiles[0], 0).endswith(ending)


@pytest.mark.parametrize("passing", [0.6, 0.5])
def test_a_bid_over_the_partners_is_compared_with_a_pass(passing):
    bids = [Bid("bid", 32), Bid("bid", 33), PASS, Bid("bid", 40)]
    why = hints.why_best(view_after("bid 31, pass"), NAMES, ranked(bids, (0.6, 0.6, passing, 0.4)), bids[0], 0)
    assert "outbids your partner" in why and "40 " not in why and "Bidding 33" not in why
    assert why.endswith("Passing is about as good.") == (passing == 0.6)


def test_a_trick_that_sets_the_bid_with_any_tile_is_said_to():
    view = view_after("bid 42, pass, pass, pass, trump 6, 2-1, 2-2")
    assert hints.hint(view, NAMES)["why"] == "This trick sets you, whatever you play."


@pytest.mark.parametrize("bids", ["31 p p p", "2 marks, 3 marks, 4 marks"])
def test_advice_gives_one_figure_for_the_chance_to_make_a_bid(bids):
    found = advice.advise(advice.check({"rules": "texas-42", "hand": HANDS[0], "bids": bids}))
    rows = {row["play"]: row["chance"] for row in found["trumps"]["trumps"]}
    table = rows if bids.startswith("31") else {"bid 210": max(rows.values())}
    assert table.items() <= {option["play"]: option["wins_hand"] for option in found["options"]}.items()
    assert "210" not in found["why"]


def test_a_statistic_quotes_the_ranking_that_is_shown(monkeypatch):
    monkeypatch.setattr(reasons.choosing, "borne_out", lambda *_: None)
    view, tiles = view_after(SIXES), [Tile(6, 6), Tile(1, 0)]
    shown = {tile: SimpleNamespace(hand=hand, points=30) for tile, hand in zip(tiles, (0.97, 0.88), strict=True)}
    assert "97% of the time, against 88%" in reasons.explain(view, NAMES, *tiles, deals=10, shown=shown).sentence


def test_an_equal_tile_is_named_whether_or_not_the_ranking_lists_it():
    view = view_after(SIXES)
    best, equal = next(group for group in equal_moves(view).values() if len(group) == 2)
    worse = next(tile for tile in view.legal if tile not in (best, equal))
    for ranking in ranked([best, equal, worse], (0.6, 0.6, 0.5)), ranked([best, worse], (0.6, 0.5)):
        assert hints.why_best(view, NAMES, ranking, best, 0).endswith(f"The {equal} is just as good.")


@pytest.mark.parametrize(
    ("moves", "ranking", "ending"),
    [
        ("", (Bid("bid", 30), PASS), "Passing is about as good."),
        ("bid 84", (PASS, Bid("bid", 126)), "Bidding three marks is about as good."),
        (
            "bid 42, pass, pass, pass",
            (TRUMPS["none-low"], TRUMPS["none"]),
            "follow me (doubles high) is about as good.",
        ),
        (
            "bid 30, pass, pass, pass",
            (TRUMPS["6"], TRUMPS["none-low"]),
            "Naming follow me (doubles low) is about as good.",
        ),
    ],
)
def test_a_hint_names_a_bid_or_a_trump_that_is_about_as_good(moves, ranking, ending):
    assert hints.why_best(view_after(moves), NAMES, ranked(ranking, (0.6, 0.6)), ranking[0], 0).endswith(ending)


@pytest.mark.parametrize(("rules", "is_decided"), [("texas-42", True), ("texas-42 scoring=points", False)])
def test_a_decided_hand_leaves_nothing_to_play_for_unless_points_are_scored(rules, is_decided):
    view = view_after(f"{SIXES}, 6-6, 6-0, 5-5", rules=rules)
    why = hints.why_best(view, NAMES, ranked(view.legal, (0.3, 0.3), hand=0.0), Tile(6, 1), 0)
    assert why.startswith("The bid is all but made") == is_decided


def test_a_hand_that_can_be_laid_down_is_said_to_be_won():
    view = view_after(SIXES, ("6-6 6-5 6-4 6-3 6-2 5-5 4-4",))
    why = hints.why_best(view, NAMES, ranked(view.legal, [0.7] * 7, hand=1.0), Tile(6, 6), 0)
    assert why.startswith("The rest are yours, whatever anyone holds")
