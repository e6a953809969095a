"""Texas 42 in words: its rules, its suits, who takes a trick and why, and why a tile may not be played."""

from collections.abc import Sequence

from allfives.core.game import Preset
from allfives.core.tiles import Tile
from allfives.games.texas42.rules.options import Rules
from allfives.games.texas42.rules.trumps import DOUBLES, Trump, by_suit, distance_from_seven

PRESET_WORDS = {
    "texas-42": Preset("Texas 42", "Bid, name trump and take tricks with a partner, as tournaments play it.", 4),
    "social-42": Preset("Social 42", "With nello, plunge and splash. If three pass, the shaker must bid.", 4),
}

_SUITS = ("blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "doubles", "sevens")
_ONE_OF = ("blank", "one", "two", "three", "four", "five", "six", "double")
_NO_TRUMPS = {
    "none": "follow me",
    "none-low": "follow me, doubles low",
    "none-suit": "follow me, doubles a suit",
    "nello": "nello",
    "nello-high": "nello, doubles high",
    "nello-low": "nello, doubles low",
    "sevens": "sevens",
}


def suit_words(suit: int) -> str:
    """`fours`"""
    return _SUITS[suit]


def trump_words(trump: Trump) -> str:
    """`fives`, `doubles`, `follow me`, `nello, doubles low`"""
    return _NO_TRUMPS[trump.name] if trump.suit is None else _SUITS[trump.suit]


def counted(number: int, noun: str) -> str:
    """`1 point`, `6 points`"""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def why_taken(trump: Trump, tiles: Sequence[Tile]) -> str:
    """Why one tile has a trick. It names no other tile."""
    best, called = tiles[trump.winner(tiles)], trump.calls(tiles[0])
    if trump.is_sevens:
        is_level = sum(trump.rank(tile, called) == trump.rank(best, called) for tile in tiles) > 1
        nearest = "with seven pips" if best.pips == 7 else "of those nearest to seven pips"
        return f"{best} is the first {nearest}." if is_level else f"{best} is the nearest to seven pips."
    suit = _SUITS[called].capitalize()
    if trump.is_trump(best):
        which = "highest" if sum(map(trump.is_trump, tiles)) > 1 else "only"
        led = "Trumps were led" if called == trump.suit else f"{suit} were called"
        return f"{led}, {'and' if called == trump.suit else 'but'} {best} is the {which} trump played."
    which = "highest" if sum(trump.follows(tile, called) for tile in tiles) > 1 else "only"
    # "The only one played" would be read as the only tile.
    kind = "tile of that suit" if called == 1 else _ONE_OF[called]
    return f"{suit} were called, and {best} is the {which} {kind} played."


def why_not(trump: Trump, hand: Sequence[Tile], led: Tile | None, tile: Tile) -> str:
    """For its holder, why a tile may not be played: `Fours were called, and you hold 4-2. 5-4 is a trump.`"""
    duty, note = _why_not(trump, hand, led, tile, "you hold")
    return f"{duty[0].upper()}{duty[1:]}.{f' {note}.' if note else ''}"


def renege(trump: Trump, hand: Sequence[Tile], led: Tile | None, tile: Tile, who: str = "this player") -> str:
    """The same, as the cause of an error."""
    duty, note = _why_not(trump, hand, led, tile, f"{who} holds")
    return f"{tile} is a renege: {duty}{f'; {note}' if note else ''}"


def _why_not(trump: Trump, hand: Sequence[Tile], led: Tile | None, tile: Tile, holds: str) -> tuple[str, str]:
    playable = by_suit(trump.playable(hand, led), trump)
    if trump.is_sevens or led is None:
        away = distance_from_seven(tile)
        note = f"{tile} has {tile.pips}, which is {away} away"
        return f"the tile nearest to seven pips must be played, and {holds} {playable[0]}", note
    called = trump.calls(led)
    *others, last = map(str, playable)
    tiles = f"{', '.join(others)} and {last}" if others else last
    suit = f"trumps ({_SUITS[called]}) were led" if called == trump.suit else f"{_SUITS[called]} were called"
    note = ""
    if called in tile and trump.is_trump(tile):
        note = f"{tile} is a trump"
    elif called in tile and trump.calls(tile) == DOUBLES:
        note = f"{tile} is in the suit of doubles"
    return f"{suit}, and {holds} {tiles}", note


def rules_in_words(rules: Rules) -> list[str]:
    if rules.scoring == "marks":
        marks = "one mark" if rules.target == 1 else f"{rules.target} marks"
        scoring = [
            "A hand is worth one mark, or the marks that were bid: to the bidders if made, to the others if set.",
            f"The first side to {marks} wins.",
        ]
    else:
        scoring = [
            "If a bid under 42 is made, each side scores what it took. If it is set, the bidders score nothing, "
            "and the others score what they took plus the bid.",
            "A bid of 42 or more scores the bid alone, for the side that wins the hand.",
            f"The first side to {rules.target} points wins. If both get there in one hand, the bidders win.",
        ]
    sentences = [
        "Four play, in two partnerships, with seven tiles each.",
        "Each bids once or passes. A bid is 30 to 41 points, or marks, which need all seven tricks.",
        "If the first three pass, the shaker must bid."
        if rules.all_pass == "forced"
        else "If all four pass, the hand is thrown in.",
        "The high bidder names a suit or doubles as trump, or no trump (follow me), and leads.",
        "A lead calls the suit of its higher half, unless it is a trump. A trump belongs to no other suit.",
        "Follow the suit that was led if you can. The highest trump takes the trick, or else the highest of that suit.",
        "A trick is 1 point. 5-5 and 6-4 add 10 each, and 5-0, 4-1 and 3-2 add 5 each.",
        *scoring,
    ]
    if rules.follow_me == "any":
        sentences.append("In follow me, the bidder says whether doubles are high, low or a suit of their own.")
    if rules.nello != "no":
        sentences.append(
            "Nello, on a bid of 42 or more: the partner sits out, and the bidder must lose every trick. "
            + ("Doubles are a suit of their own." if rules.nello == "yes" else "Doubles may be a suit, high or low.")
        )
    for kind, is_on, number in (("Plunge", rules.plunge, "four"), ("Splash", rules.splash, "three")):
        if is_on:
            sentences.append(
                f"{kind}, with {number} doubles: at least {number} marks, and the partner names trump and leads."
            )
    if rules.sevens:
        sentences.append(
            "Sevens, on a bid of 42 or more: everyone plays their tile nearest to seven pips, and the nearest wins."
        )
    return sentences
