import re

import pytest

from allfives.core.tiles import TILES, parse_tiles
from allfives.games.texas42.coach.bidding import trump_table
from allfives.games.texas42.coach.bidding.holding import holding_of
from allfives.games.texas42.rules import TRUMPS, Bid
from tests.games.texas42.games import hand_after

COUNT = {"5-5": 10, "6-4": 10, "5-0": 5, "4-1": 5, "3-2": 5}


@pytest.mark.parametrize(
    ("hand", "trump", "offs", "at_risk"),
    [
        ("6-6 6-5 6-3 6-1 5-5 3-2 1-0", "6", "3-2 1-0", "4-1 3-2 5-0"),
        ("3-3 6-3 5-3 3-1 6-6 6-5 2-0", "3", "2-0", "5-0"),  # the 6-6 leaves the 6-5 the top six
        ("2-2 6-2 5-2 2-1 6-6 6-1 0-0", "2", "6-1", "6-4 4-1"),
        ("2-2 6-2 5-2 2-1 1-1 6-1 0-0", "2", "6-1", "6-4"),  # the 1-1 takes a lead of ones
        ("6-5 5-4 5-3 5-0 4-4 3-3 2-2", "5", "", "5-5"),
        ("6-6 5-5 4-4 3-3 6-5 6-4 5-4", "none", "", ""),
        ("6-0 5-0 2-1 2-0 1-0 0-0 1-1", "nello", "", ""),
        ("6-5 5-0 2-1 2-0 1-0 6-6 4-1", "nello", "6-6 6-5", ""),
        ("6-0 5-0 3-3 2-0 1-0 1-1 0-0", "nello-high", "3-3", ""),
        ("6-1 5-2 4-4 3-3 5-0 6-6 4-2", "sevens", "6-6 5-0", ""),
    ],
)
def test_hands_as_a_player_sizes_them_up(hand, trump, offs, at_risk):
    holding = holding_of(parse_tiles(hand), TRUMPS[trump])
    assert ({*holding.offs}, {*holding.at_risk}) == ({*parse_tiles(offs)}, {*parse_tiles(at_risk)})


def test_every_row_is_true_of_its_hand(engine, turns):
    for view in turns[::7]:
        table = trump_table(view)
        chances = [row["chance"] for row in table["trumps"]]
        assert chances == sorted(chances, reverse=True)
        for row in table["trumps"]:
            trump = TRUMPS[row["play"].removeprefix("trump ")]
            trumps, winners, offs = (parse_tiles(" ".join(row[part])) for part in ("trumps", "winners", "offs"))
            assert sorted(trumps + winners + offs) == sorted(view.hand)
            assert {*trumps} == {*filter(trump.is_trump, view.hand)}
            assert row["bid"] == (max(table["bid"], 42) if trump.is_nello or trump.is_sevens else table["bid"])
            assert row["chance"] == round(engine.make_chances(view, Bid("bid", row["bid"]))[trump], 4)
            assert {*row["at_risk"]} <= ({*COUNT} - {*row["trumps"], *row["winners"]} if row["bid"] < 42 else set())
            if not trump.is_sevens:
                assert re.findall(r"\d-\d", row["note"].replace("the 6-6", "")) == row["offs"] + row["at_risk"]
            if row["at_risk"]:
                assert f"Count at risk: {sum(COUNT[tile] for tile in row['at_risk'])} (" in row["note"]
            if not (trump.is_nello or trump.is_sevens):
                plain = [tile for tile in TILES if tile not in view.hand and not trump.is_trump(tile)]
                assert offs == [own for own in offs + winners if any(trump.winner((own, other)) for other in plain)]


def test_the_table_is_for_the_advised_bid_and_says_what_a_plunge_shows(engine):
    doubles = "6-6 5-5 4-4 3-3 6-5 2-1 1-0"
    table = trump_table(hand_after("", doubles).view(0), Bid("bid", 35))
    assert table["bid"] == 35
    assert table["note"].startswith("With four doubles you may plunge or splash")
    assert table["note"].endswith("your 2-1 and 1-0 could be beaten.")
    for partners, note in (
        ("2-2 1-1 0-0", "the 6-6, 5-5, 4-4 and 3-3, so"),
        ("2-2", "at least four of the six doubles"),
    ):
        hand = hand_after("plunge, pass, pass, pass", doubles, "", f"{partners} 6-4 6-3 6-2 6-1")
        assert note in trump_table(hand.view(2))["note"]
