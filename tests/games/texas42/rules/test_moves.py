"""Moves that a program makes for itself, with the library's classes."""

import pickle

import pytest

from allfives.games.texas42.rules import TRUMPS
from allfives.texas42 import Bid, NotationError, Tile, Trump
from tests.games.texas42.games import hand_after


@pytest.mark.parametrize("name", TRUMPS)
def test_a_trump_made_from_its_name_plays_as_its_notation_does(name):
    hand = hand_after("bid 42, pass, pass, pass")
    made, typed = hand.apply(pickle.loads(pickle.dumps(Trump(name)))), hand.apply(f"trump {name}")
    assert (made.sitting_out, made.legal, made.trump.suit) == (typed.sitting_out, typed.legal, typed.trump.suit)


def test_a_suit_may_be_given_as_a_number():
    assert Trump(5) == Trump("5")
    assert Trump(5).is_trump(Tile(5, 4))


@pytest.mark.parametrize("make", [lambda: Trump("banana"), lambda: Trump(7), lambda: Bid(31), lambda: Bid("marks", 2)])
def test_what_is_no_move_cannot_be_made(make):
    with pytest.raises(NotationError):
        make()


def test_a_pass_stakes_no_mark():
    assert [Bid("pass").marks, *(Bid("bid", points).marks for points in (30, 42, 84))] == [0, 1, 1, 2]
