"""Sentences about one tile, worked out from the rules: why it loses a trick, may be played, or is an off."""

from collections.abc import Iterable, Sequence

from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42.rules import Trump
from allfives.games.texas42.rules.trumps import DOUBLES, by_suit, count_of
from allfives.games.texas42.rules.words import suit_words

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def one_of(suit: int) -> str:
    """`four`, for one of the fours."""
    return "double" if suit == DOUBLES else NUMBERS[suit] if suit else "blank"


def spelt(number: int, noun: str) -> str:
    """`no trumps`, `one trump`"""
    return f"{NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def is_off(trump: Trump, tile: Tile) -> bool:
    return not trump.is_trump(tile) and not tile.is_double


def why_off_or_not(trump: Trump, tile: Tile) -> str:
    if is_off(trump, tile):
        return f"{tile} is neither a trump nor a double, so it is an off."
    return f"{tile} is a {'trump' if trump.is_trump(tile) else 'double'}, so it is not an off."


def why_count_or_not(tile: Tile) -> str:
    return f"{tile} has {tile.high} + {tile.low} = {tile.pips} pips, so it is {'' if count_of(tile) else 'not '}count."


def why_in_suit_or_not(suit: int, tile: Tile) -> str:
    if suit in tile:
        return f"{tile} has a half with {NUMBERS[suit]} pips, so it is a {one_of(suit)}."
    return f"Neither half of {tile} has {NUMBERS[suit]} pips, so it is not a {one_of(suit)}."


def why_it_loses(trump: Trump, tiles: Sequence[Tile], tile: Tile) -> str:
    """For a tile of a trick that does not take it."""
    best, called = tiles[trump.winner(tiles)], trump.calls(tiles[0])
    if not trump.rank(tile, called):
        if trump.suit in (None, called):
            return f"{_what_is_called(trump, tiles[0], tile)} {tile} is not a {_member(trump, called)}, so it loses."
        return (
            f"{_what_is_called(trump, tiles[0], tile)} {tile} is neither a {one_of(called)} nor a trump, so it loses."
        )
    if trump.is_trump(best) and not trump.is_trump(tile):
        return f"{tile} is a {one_of(called)}, but {best} is a trump, and any trump beats it."
    suit = trump.calls(best) if trump.is_trump(best) else called
    both = f"{tile} and {best} are both {'trumps' if suit == trump.suit else suit_words(suit)}"
    if suit == DOUBLES:
        return f"{both}, and the higher double wins."
    if best.is_double:
        return f"{both}, and the double is the highest of its suit."
    return f"{both}, so their other halves decide: {one_of(best.pips - suit)} beats {one_of(tile.pips - suit)}."


def why_playable_or_not(trump: Trump, hand: Sequence[Tile], led: Tile, tile: Tile) -> str:
    called = trump.calls(led)
    member, followers = _member(trump, called), _followers(trump, hand, called)
    if tile in followers:
        return f"{_what_is_called(trump, led, tile)} {tile} is a {member}, so it follows."
    if not followers:
        none = "trumps" if called == trump.suit else suit_words(called)
        return f"You have no {none}, so you may play any tile, even {tile}.{_left_the_suit(trump, hand, called)}"
    why = _left_the_suit(trump, [tile], called) or f" {tile} is not a {member}."
    return f"{_what_is_called(trump, led, tile)}{why} You must follow with {listed(followers, 'or')}."


def what_is_playable(trump: Trump, hand: Sequence[Tile], led: Tile) -> str:
    called = trump.calls(led)
    followers = _followers(trump, hand, called)
    duty = f"You must follow with {listed(followers, 'or')}." if followers else "You have none, so any tile will do."
    return f"{_what_is_called(trump, led)} {duty}{_left_the_suit(trump, hand, called)}"


def _member(trump: Trump, suit: int) -> str:
    return "trump" if suit == trump.suit else one_of(suit)


def _followers(trump: Trump, hand: Sequence[Tile], suit: int) -> list[Tile]:
    return [tile for tile in by_suit(hand, trump) if trump.follows(tile, suit)]


def _what_is_called(trump: Trump, led: Tile, confused: Tile | None = None) -> str:
    """It says more if the `confused` tile shares the half of the lead that calls nothing."""
    called = trump.calls(led)
    if called == trump.suit:
        return f"{led} is a trump, so it calls trumps."
    if confused and called != DOUBLES and led.low in confused and called not in confused:
        return f"{led} calls only its higher half: {suit_words(called)}."
    return f"{led} calls {suit_words(called)}."


def _left_the_suit(trump: Trump, tiles: Iterable[Tile], suit: int) -> str:
    """A sentence, after a space, on the tile that shows a suit's number but is not in it. There is one at most."""
    for tile in tiles:
        if suit in tile and not trump.follows(tile, suit):
            return f" {tile} is a {'trump' if trump.is_trump(tile) else 'double'}, not a {one_of(suit)}."
    return ""
