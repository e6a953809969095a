"""What can be said of a tile with no rival: that it is forced, that others are equal, or that it settles the hand."""

from collections.abc import Sequence

from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.reasons.settling import loses_hand, wins_hand
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation
from allfives.games.texas42.coach.reasons.speech import is_bidding_side, joined, winning
from allfives.games.texas42.coach.speech import Voice
from allfives.games.texas42.rules import Move, View
from allfives.games.texas42.rules.words import suit_words


def about(voice: Voice, tile: Tile) -> str:
    view = voice.view
    if len(view.legal) == 1:
        return joined(_forced(voice), what_it_does(voice, tile))
    if len(equals := equal_moves(view)[tile]) == len(view.legal):
        return joined(what_it_does(voice, tile), are_equal(voice, sorted(equals, key=lambda each: each != tile)))
    return what_it_does(voice, tile) or f"The {tile} does as well as any."


def are_equal(voice: Voice, tiles: Sequence[Move]) -> str:
    assert voice.view.trump
    cause = "they win and lose against the same tiles"
    if voice.view.trump.is_sevens:
        cause = "in sevens all that matters is how near a tile is to seven pips"
    return f"The {listed(tiles)} are equal here: {cause}."


def settles(view: View, tile: Tile) -> bool:
    """Whether a tile is sure to win the hand for its side on this trick."""
    assert view.trump
    if view.trump.is_sevens:
        return False
    outlook = Outlook(Situation(view), tile)
    return (outlook.at.taker == view.bidder and outlook.is_lost) if view.trump.is_nello else wins_hand(outlook)


def hand_is_lost(view: View) -> str:
    """That this trick is sure to lose the hand with every legal tile, or nothing."""
    assert view.trump
    if view.trump.is_sevens:
        return ""
    at = Situation(view)
    tiles = [Outlook(at, tile) for tile in view.legal if isinstance(tile, Tile)]
    if view.trump.is_nello:
        is_lost = at.is_bidding_side and all(tile.is_sure for tile in tiles)
    else:
        is_lost = all(map(loses_hand, tiles))
    result = "sets you" if is_bidding_side(view) else "makes their bid"
    return f"This trick {result}, whatever you play." if is_lost else ""


def what_it_does(voice: Voice, tile: Tile) -> str:
    """What a tile is sure to do for its side, or nothing."""
    view = voice.view
    assert view.trump and view.bidder is not None
    if view.trump.is_nello:
        return f"{voice.subject(view.bidder)} takes the trick, and is set." if settles(view, tile) else ""
    if view.trump.is_sevens or not Outlook(Situation(view), tile).is_sure:
        return ""
    result = f", and that {winning(voice, 's')}" if settles(view, tile) else ""
    return f"Your side is sure of this trick{result}."


def _forced(voice: Voice) -> str:
    view = voice.view
    assert view.trump
    if len(view.hand) == 1:
        return "Your last tile."
    if view.trump.is_sevens or view.led is None:
        return "In sevens you must play your tile that is nearest to seven pips."
    called = view.trump.calls(view.led)
    led = "Trumps were led" if called == view.trump.suit else f"{suit_words(called).capitalize()} were called"
    return f"{led}, and it is your only tile that follows."
