"""What a bidder counts in a hand: trumps, winners, offs and the count that they put at risk."""

from allfives.core.tiles import TILES
from allfives.games.texas42.players.nello import danger
from allfives.games.texas42.players.suits import ALL, DOUBLES, Suits, count_in, suits_for, tiles_in
from allfives.games.texas42.rules import Trump
from allfives.games.texas42.rules.trumps import distance_from_seven

Features = dict[str, float]


def features_of(hand: int, trump: Trump | None) -> tuple[str, Features]:
    """The kind of contract, and what matters to it. With no `trump` it is a plunge: the partner will name one."""
    if trump is None:
        return "plunge", _offs(suits_for("none"), hand)
    if trump.is_sevens:
        distances = sorted(distance_from_seven(TILES[tile]) for tile in tiles_in(hand))
        return "sevens", {f"distance of tile {place}": each for place, each in enumerate(distances, 1)}
    suits = suits_for(trump.name)
    if trump.is_nello:
        return "nello", _for_nello(suits, hand)
    if trump.suit is None:
        return "follow me", _offs(suits, hand)
    return "trumps", _trumps(suits, hand) | _offs(suits, hand)


def _trumps(suits: Suits, hand: int) -> Features:
    ranked = suits.ranked[suits.calls[suits.trumps.bit_length() - 1]]
    held = [hand >> tile & 1 for tile in ranked]
    length = sum(held)
    return {
        "two trumps": length >= 2,
        "three trumps": length >= 3,
        "four trumps": length >= 4,
        "five trumps": length >= 5,
        "six trumps": length >= 6,
        "top trump": held[0],
        "second trump": held[1],
        "third trump": held[2],
        "fourth trump": held[3],
        "top two trumps": held[0] and held[1],
        "top of four trumps": held[0] and length >= 4,
        "count in trumps held": count_in(suits.trumps & hand),
        "count in trumps missing": count_in(suits.trumps & ~hand),
        "count in trumps missing, without the top two": count_in(suits.trumps & ~hand) * (2 - held[0] - held[1]),
    }


def _offs(suits: Suits, hand: int) -> Features:
    """An off is a tile, not a trump, that another seat can beat in the suit that it calls."""
    out = ALL & ~hand
    offs = backed = second_best = called = touched = winning = 0
    for tile in tiles_in(hand & ~suits.trumps):
        suit = suits.calls[tile]
        higher = (suits.higher(tile, suit) & out).bit_count()
        if not higher:
            winning |= suits.members[suit]
            continue
        offs |= 1 << tile
        second_best += higher == 1
        if hand >> suits.ranked[suit][0] & 1:
            backed += 1
        else:
            called |= suits.members[suit]
        for each in suits.suits_of[tile]:
            touched |= suits.members[each]
    number = offs.bit_count()
    return {
        "offs": number,
        "an off": number >= 1,
        "two offs": number >= 2,
        "three offs": number >= 3,
        "offs behind a double": backed,
        "offs second in their suit": second_best,
        "doubles": (hand & DOUBLES & ~suits.trumps).bit_count(),
        "count in offs": count_in(offs),
        "count in winners": count_in(hand & ~offs & ~suits.trumps),
        "count that offs call": count_in(called & out),
        "count in the suits of offs": count_in(touched & out),
        "count that winners call": count_in(winning & out),
    }


def _for_nello(suits: Suits, hand: int) -> Features:
    """The bidder leads first, and so sheds one tile if another seat can be forced over it."""
    out = ALL & ~hand
    leads = []
    for tile in tiles_in(hand):
        suit = suits.calls[tile]
        higher = (suits.higher(tile, suit) & out).bit_count()
        lower = (suits.members[suit] & out).bit_count() - higher
        leads.append((0.5**higher * (1 + lower) / 2 if higher else 2.0, danger(suits, hand & ~(1 << tile), out)))
    lead, later = min(leads, key=sum)
    return {
        "danger of the lead": lead,
        "danger after the lead": later,
        "its square root": later**0.5,
        "danger of the whole hand": danger(suits, hand, out),
    }
