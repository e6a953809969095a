"""Reasons for the wrong moves that a lesson does not answer one by one. Each is given the learner's view."""

from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.lessons.reasons import NUMBERS, is_off, spelt, why_it_loses
from allfives.games.texas42.rules import Bid, Move, Trump, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import by_suit, count_of, points_of
from allfives.games.texas42.rules.words import counted, suit_words, trump_words


def not_double_six(_: View, tile: Move) -> str:
    assert isinstance(tile, Tile)
    halves = f"{NUMBERS[tile.high]} pips and {NUMBERS[tile.low] if tile.low else 'none'}"
    return f"That is {tile}: {halves}. Look for six pips on each half."


def loses(view: View, tile: Move) -> str:
    assert isinstance(tile, Tile) and view.trump
    return why_it_loses(view.trump, (*view.trick_tiles, tile), tile)


def takes_it(view: View, tile: Move) -> str:
    return f"{tile} beats {view.led}, so you take the trick, and that is what a nello bidder wants."


def gives_no_count(_: View, tile: Move) -> str:
    return f"{tile} is not count, so it adds nothing to a trick that your side is sure to take."


def gives_count_away(view: View, tile: Move) -> str:
    assert isinstance(tile, Tile)
    points = points_of((*view.trick_tiles, tile))
    return f"{tile} is count, so it gives Bob and Di {points} points instead of {points - count_of(tile)}."


def pulls_nothing(view: View, tile: Move) -> str:
    """For a lead that is not a trump, while the others hold some."""
    assert isinstance(tile, Tile) and view.trump
    if is_off(view.trump, tile):
        return f"{tile} is an off. It does not call trumps, and it will probably lose the trick."
    prize = f", and with it {count_of(tile)} points of count" if count_of(tile) else ""
    return f"An opponent with a trump and no {suit_words(tile.high)} could take {tile}{prize}. Pull trumps first."


def can_be_beaten(view: View, tile: Move) -> str:
    """For a lead that is not the highest of its suit still to be played."""
    assert isinstance(tile, Tile) and view.trump
    trump, called = view.trump, view.trump.calls(tile)
    higher = [other for other in by_suit(view.unseen, trump) if trump.rank(other, called) > trump.rank(tile, called)]
    suit = "trumps" if called == trump.suit else suit_words(called)
    return f"{tile} calls {suit}, and someone else may beat it with {listed(higher, 'or')}."


def too_weak(_: View, bid: Move) -> str:
    assert isinstance(bid, Bid)
    spare = counted(MARK - bid.points, "point")
    return f"A bid of {bid.points} can lose only {spare}. You have no double, and five offs whichever suit is trump."


def more_than_needed(_: View, bid: Move) -> str:
    assert isinstance(bid, Bid)
    spare = counted(MARK - bid.points, "point")
    return f"You speak last, so 31 is enough to name trump. {bid.points} can lose only {spare}, where 31 can lose 11."


def too_few_marks(_: View, bid: Move) -> str:
    assert isinstance(bid, Bid)
    return f"A bid of {bid.points} wins one mark. With sixes as trump you are sure of every trick, so play for two."


def too_few_trumps(view: View, trump: Move) -> str:
    assert isinstance(trump, Trump)
    held, offs = sum(map(trump.is_trump, view.hand)), sum(is_off(trump, tile) for tile in view.hand)
    holding = f"{spelt(held, 'trump')} and {spelt(offs, 'off')}"
    return f"With {trump_words(trump)} you would hold {holding}. Another choice gives you more trumps."


def gives_them_trumps(view: View, trump: Move) -> str:
    assert isinstance(trump, Trump)
    theirs = spelt(sum(map(trump.is_trump, view.unseen)), "trump")
    return f"With {trump_words(trump)}, the others hold {theirs}, and one of those could take a trick."


def needs_every_trick(_: View, trump: Move) -> str:
    assert isinstance(trump, Trump)
    return (
        f"With {trump_words(trump)}, a bid of 42 must take every trick. Tiles this low are far better at losing them."
    )
