"""Suits and tricks, against each suit written out from its highest tile to its lowest."""

from random import Random

import pytest

from allfives.core.tiles import TILES, Tile, parse_tiles
from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.trumps import by_suit, points_of
from allfives.games.texas42.rules.words import why_not, why_taken

WITH_SUITS = [name for name in TRUMPS if name != "sevens"]


def suits_under(name):
    suits = {}
    for number in range(7):
        others, double = [Tile(number, other) for other in range(6, -1, -1) if other != number], Tile(number, number)
        suits[str(number)] = [*others, double] if name.endswith("-low") else [double, *others]
    if name in ("doubles", "none-suit", "nello"):
        suits["doubles"] = [Tile(number, number) for number in range(6, -1, -1)]
    apart = suits.get(name) or suits.get("doubles", [])
    return {key: tiles if tiles is apart else [t for t in tiles if t not in apart] for key, tiles in suits.items()}


def suit_called(suits, led):
    return suits[max(key for key, tiles in suits.items() if led in tiles)]


@pytest.mark.parametrize("name", WITH_SUITS)
def test_who_takes_a_trick_and_who_must_follow(name):
    suits, random = suits_under(name), Random(name)
    for _ in range(400):
        tiles = random.sample(TILES, 11)
        trick, hand = tiles[:4], tiles[4 : random.randint(5, 11)]
        called = suit_called(suits, trick[0])
        best = next(tile for tile in [*suits.get(name, []), *called] if tile in trick)
        assert trick[TRUMPS[name].winner(trick)] == best
        assert str(best) in why_taken(TRUMPS[name], trick)
        assert list(TRUMPS[name].playable(hand, trick[0])) == ([tile for tile in hand if tile in called] or hand)


@pytest.mark.parametrize(
    ("trump", "trick", "place", "points", "why"),
    [
        ("2", "6-3 6-5 6-2 6-6", 2, 1, "Sixes were called, but 6-2 is the only trump played."),
        ("5", "4-1 6-4 3-3 4-0", 1, 16, "Fours were called, and 6-4 is the highest four played."),
        ("doubles", "6-1 0-0 6-5 5-0", 1, 6, "Sixes were called, but 0-0 is the only trump played."),
        ("3", "3-0 3-2 5-5 6-3", 3, 16, "Trumps were led, and 6-3 is the highest trump played."),
        ("none-low", "5-5 5-0 6-6 1-0", 1, 16, "Fives were called, and 5-0 is the highest five played."),
        ("nello", "1-1 6-1 0-0", 0, 1, "Doubles were called, and 1-1 is the highest double played."),
        ("none", "1-0 6-6 5-5 6-4", 0, 21, "Ones were called, and 1-0 is the only tile of that suit played."),
        ("sevens", "4-4 6-1 5-2 3-2", 1, 6, "6-1 is the first with seven pips."),
        ("sevens", "4-4 3-3 5-4 3-2", 0, 6, "4-4 is the first of those nearest to seven pips."),
        ("sevens", "5-4 3-3 5-5 1-0", 1, 11, "3-3 is the nearest to seven pips."),
    ],
)
def test_worked_tricks(trump, trick, place, points, why):
    tiles = parse_tiles(trick)
    assert (TRUMPS[trump].winner(tiles), points_of(tiles), why_taken(TRUMPS[trump], tiles)) == (place, points, why)


@pytest.mark.parametrize(
    ("trump", "hand", "led", "tile", "why"),
    [
        ("5", "4-2 5-4 6-6", "4-1", "5-4", "Fours were called, and you hold 4-2. 5-4 is a trump."),
        ("5", "4-2 6-4 4-4 6-6", "4-1", "6-6", "Fours were called, and you hold 6-4, 4-4 and 4-2."),
        ("2", "2-0 6-6", "6-2", "6-6", "Trumps (twos) were led, and you hold 2-0."),
        ("doubles", "4-4 4-0", "4-1", "4-4", "Fours were called, and you hold 4-0. 4-4 is a trump."),
        ("nello", "4-4 4-0", "4-1", "4-4", "Fours were called, and you hold 4-0. 4-4 is in the suit of doubles."),
        (
            "sevens",
            "4-4 6-6",
            "6-1",
            "6-6",
            "The tile nearest to seven pips must be played, and you hold 4-4. 6-6 has 12, which is 5 away.",
        ),
    ],
)
def test_why_a_tile_may_not_be_played(trump, hand, led, tile, why):
    assert why_not(TRUMPS[trump], parse_tiles(hand), Tile.parse(led), Tile.parse(tile)) == why


def test_in_sevens_the_leader_too_must_play_a_nearest_tile():
    assert TRUMPS["sevens"].playable(parse_tiles("6-6 4-4 5-1 0-0"), None) == tuple(parse_tiles("4-4 5-1"))


def test_a_hand_is_sorted_with_trumps_first_and_each_suit_from_the_top():
    hand = parse_tiles("1-0 6-2 5-5 2-2 5-4 6-1 2-0")
    assert by_suit(hand, TRUMPS["2"]) == parse_tiles("2-2 6-2 2-0 6-1 5-5 5-4 1-0")
