"""Checks what a lesson or a drill says against the rules, from what the learner sees.

`PATTERNS` knows the sentences that recur. Each is given what a sentence is about, and the groups that it matched.
"""

import re
from dataclasses import dataclass

from allfives.core.tiles import Tile, parse_tiles
from allfives.games.texas42.rules import TRUMPS, View
from allfives.games.texas42.rules.trumps import count_of
from allfives.games.texas42.rules.words import suit_words

NAMES = ["You", "Bob", "Cy", "Di"]
NUMBERS = {word: number for number, word in enumerate(["no", "one", "two", "three", "four", "five", "six", "seven"])}
ONES = {**NUMBERS, "blank": 0, "none": 0, "double": 7}
SUITS = {suit_words(suit): suit for suit in range(8)}

T = r"(\d-\d)"
TILES = r"(\d-\d(?:(?:, | or | and )\d-\d)*)"
MEMBER = "(blank|one|two|three|four|five|six|double|trump)"
SUIT = f"({'|'.join(SUITS)}|trumps)"


@dataclass(frozen=True)
class Said:
    """`view` is the learner's when asked. `later` is theirs after the answer, and `given` is that answer."""

    view: View
    later: View
    given: str = ""

    @property
    def trump(self):
        return self.later.trump or TRUMPS["none"]

    @property
    def trick(self):
        """The tiles on the felt once the answer is given."""
        return self.later.trick_tiles or self.later.tricks[-1].tiles

    @property
    def called(self):
        return self.trump.calls(self.trick[0])

    @property
    def best(self):
        return self.trick[self.trump.winner(self.trick)]

    def suit(self, word):
        word = word.lower()
        return self.trump.suit if word.startswith("trump") else {**ONES, **SUITS}[word]

    def is_a(self, tile, word):
        if word == "double":
            return tile.is_double
        return self.suit(word) is not None and self.trump.follows(tile, self.suit(word))

    def beaters(self, tile):
        """The unseen tiles of the suit that a lead calls which beat it."""
        suit = self.trump.calls(tile)
        higher = (each for each in self.view.unseen if self.trump.rank(each, suit) > self.trump.rank(tile, suit))
        return {each for each in higher if self.trump.follows(each, suit)}

    def offs(self, trump):
        return [tile for tile in self.view.hand if not tile.is_double and not trump.is_trump(tile)]


def tiles_in(text):
    return parse_tiles(" ".join(re.findall(T, text)))


def _top_played(said, tile, which, member):
    members = [each for each in said.trick if said.is_a(each, member)]
    return tile == said.best and tile in members and (which == "only") == (len(members) == 1)


def _halves_decide(said, low, high, suit, over, under):
    number = said.suit(suit)
    return high == said.best and (high, low) == (Tile(number, ONES[over]), Tile(number, ONES[under]))


def _would_hold(said, suit, trumps, offs):
    trump = TRUMPS[said.given.removeprefix("trump ")]
    held = sum(map(trump.is_trump, said.view.hand))
    return (trump.suit, held, len(said.offs(trump))) == (SUITS[suit], NUMBERS[trumps], NUMBERS[offs])


def _they_hold(said, suit, number):
    """One seat may hold them all, and keep its best until the learner has no higher trump to lead."""
    trump = said.trump
    theirs = [trump.rank(tile, trump.suit) for tile in said.view.unseen if trump.is_trump(tile)]
    higher = sum(trump.rank(tile, trump.suit) > max(theirs) for tile in said.view.hand)
    return (trump.suit, len(theirs)) == (SUITS[suit], NUMBERS[number]) and higher < len(theirs)


PATTERNS = {
    rf"{T} is (?:both )?a {MEMBER}\b": lambda said, tile, member: said.is_a(tile, member),
    rf"{T},? (?:which )?is a \w+, not a {MEMBER}": lambda said, tile, member: not said.is_a(tile, member),
    rf"{T} is not a {MEMBER}": lambda said, tile, member: not said.is_a(tile, member),
    rf"{T} is neither a {MEMBER} nor a {MEMBER}": lambda said, tile, *both: not any(said.is_a(tile, m) for m in both),
    rf"{T} is [^.]*so it loses": lambda said, tile: tile in said.trick and tile != said.best,
    rf"{T} is [^.]*so it follows": lambda said, tile: tile in said.view.legal,
    rf"{T} is [^.]*?(not )?an off": lambda said, tile, no: (tile in said.offs(said.trump)) != bool(no),
    rf"{T}(?:, which| is a trump, so it)? calls (?:only its higher half: )?{SUIT}": (
        lambda said, tile, suit: said.trump.calls(tile) == said.suit(suit)
    ),
    rf"(?i){SUIT} were (?:called|led)": lambda said, suit: said.called == said.suit(suit),
    rf"(?i){SUIT} are trump": lambda said, suit: said.trump.suit == said.suit(suit),
    rf"(Bob|Cy|Di) (?:led|named follow me, and led) {T}": lambda said, name, tile: (
        said.trick[0] == tile and (NAMES.index(name), tile) in said.view.history
    ),
    r"(?i)(you|Bob|Di) bid (\d+)": lambda said, name, bid: (
        (NAMES[said.view.bidder], said.view.bid.points) == (name.capitalize(), bid)
    ),
    rf"{T} is the (highest|only) {MEMBER} played": _top_played,
    rf"{T} and {T} are both {SUIT}": lambda said, *found: all(said.is_a(tile, found[2]) for tile in found[:2]),
    rf"{T} and {T} are both {SUIT}, so their other halves decide: (\w+) beats (\w+)": _halves_decide,
    rf"{T} are both \w+, and the (?:higher )?double": lambda said, tile: tile == said.best and tile.is_double,
    rf"{T} is a trump, and any trump beats it": lambda said, tile: tile == said.best,
    rf"must follow with {TILES}": lambda said, tiles: {*tiles_in(str(tiles))} == {*said.view.legal},
    rf"You have no ({MEMBER[1:-1]}|{SUIT[1:-1]})\b(?!, and five)": lambda said, member: (
        not any(said.is_a(t, member) for t in said.view.hand)
    ),
    r"You have none|You cannot follow": lambda said: (
        not any(said.trump.follows(t, said.called) for t in said.view.hand)
    ),
    rf"you may play any tile, even {T}": lambda said, tile: said.view.legal == said.view.hand,
    rf"{T} (?:is|has [^.]*it is) (not )?count": lambda _, tile, no: bool(count_of(tile)) != bool(no),
    rf"{T} has (\d) \+ (\d) =": lambda _, tile, high, low: tile == (high, low),
    rf"{T} has a half with (\w+) pips": lambda _, tile, pips: NUMBERS[pips] in tile,
    rf"Neither half of {T} has (\w+) pips": lambda _, tile, pips: NUMBERS[pips] not in tile,
    rf"That is {T}: (\w+) pips and (\w+)": lambda _, tile, high, low: tile == (ONES[high], ONES[low]),
    r"(\d+(?: [+−] \d+)+) = (\d+)": lambda _, terms, total: (
        sum(map(int, re.findall(r"-?\d+", terms.replace("− ", "-")))) == total
    ),
    r"(\d+) can lose (?:only )?(\d+)": lambda _, bid, spare: bid + spare == 42,
    r"gives Bob and Di (\d+) points instead of 1": lambda said, points: said.later.points == (0, points),
    rf"{T} calls \w+, and someone else may beat it with {TILES}": lambda said, tile, others: (
        said.beaters(tile) == {*tiles_in(str(others))}
    ),
    rf"An opponent with a trump and no {SUIT} could take {T}(?:, and with it (\d+))?": lambda said, a, tile, n: (
        said.trump.calls(tile) == said.suit(a)
        and count_of(tile) == (n or 0)
        and any(map(said.trump.is_trump, said.view.unseen))
    ),
    rf"With {SUIT} you would hold (\w+) trumps? and (\w+) offs?": _would_hold,
    rf"With {SUIT}, the others hold (\w+) trumps, and one of those could take a trick": _they_hold,
    rf"{T} beats {T}": lambda said, high, low: said.trump.rank(high, said.called) > said.trump.rank(low, said.called),
    rf"{T} is lower than {T}": lambda said, low, high: (
        said.trump.rank(high, said.called) > said.trump.rank(low, said.called)
    ),
    r"(?i)(you|Bob|Cy|Di) (?:takes?|took|has taken) (?:the|this)(?: first)? trick(?!, and that)": lambda said, name: (
        NAMES[said.later.tricks[-1].winner] == name.capitalize()
    ),
}


def _value(text):
    if text and re.fullmatch(T, text):
        return Tile.parse(text)
    return int(text) if text and text.isdigit() else text


def check(text, said):
    """Asserts each claim of `text` that a pattern knows, and returns those patterns."""
    assert not re.search(r"\b(no|only|highest) one\b(?! [a-z]*(suit|off))", text), f"`one` reads as a pronoun: {text}"
    found = set()
    for pattern, holds in PATTERNS.items():
        for match in re.finditer(pattern, text):
            assert holds(said, *map(_value, match.groups())), f"{match[0]!r} is false in: {text}"
            found.add(pattern)
    return found


def check_question(question, prompt=""):
    view = question.hand.view(0)
    found = check(f"{prompt} {question.solution}", Said(view, view))
    for answer in question.answers:
        found |= check(answer.says, Said(view, answer.after.view(0) if answer.after else view, answer.given))
    return found
