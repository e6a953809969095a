"""A game of 42 as `allfives replay` prints it."""

from collections.abc import Iterator

from rich.cells import cell_len

from allfives.core.game import GameRecord, Json
from allfives.games.texas42.records import game_in
from allfives.games.texas42.rules import Bid, Hand, Trump
from allfives.terminal.columns import padded, short_names, wrapped
from allfives.terminal.texas42.commentary import Commentary

_NAME_WIDTH = 9
KEY = "In a trick, > marks the lead, [ ] the tile that takes it, and * a trump."


def hand_json(hand: Hand) -> Json:
    return {
        "shaker": hand.shaker,
        "bids": [{"seat": step.seat, "play": str(step.move)} for step in hand.history if step.action == "bid"],
        "bidder": hand.bidder,
        "bid": hand.bid.points if hand.bid else None,
        "trump": hand.trump.name if hand.trump else None,
        "tricks": [
            {"leader": each.leader, "tiles": list(map(str, each.tiles)), "winner": each.winner, "points": each.points}
            for each in hand.tricks
        ],
        "points": hand.points,
        "end": hand.end,
        "award": hand.award,
    }


def replay_lines(record: GameRecord) -> Iterator[str]:
    game = game_in(record)
    words = Commentary(game.rules, record.names)
    if any(hand.tricks or hand.trick for hand in game.hands):
        yield f"  {KEY}"
    for number, hand in enumerate(game.hands, 1):
        yield ""
        yield from wrapped(f"Hand {number}. {words.heading(hand)}", 2)
        yield from _hand_lines(hand, words)
    yield ""
    yield from wrapped(words.result_of(record), 2)


def _hand_lines(hand: Hand, words: Commentary) -> Iterator[str]:
    if bids := [words.bid(seat, move) for seat, move in hand.history if isinstance(move, Bid)]:
        yield from wrapped(f"{', '.join(bids)}.", 4)
    for seat, move in hand.history:
        if isinstance(move, Trump):
            yield from wrapped(words.trump(seat, move), 4)
    if hand.tricks or hand.trick:
        yield from trick_rows(hand, words, 4)
    if hand.end:
        yield from wrapped(words.ending(hand), 4)
    else:
        yield from wrapped(f"Not finished. {words.standing(hand) if hand.trump else ''}", 4)
    yield from wrapped(words.tally(hand.scores), 4)


def trick_rows(hand: Hand, words: Commentary, indent: int) -> Iterator[str]:
    """A row for each trick and a column for each seat, with the points of the bidders and of the others so far."""
    assert hand.trump and hand.bidder is not None
    names = short_names(words.names, _NAME_WIDTH)
    widths = [max(cell_len(name) + 2, len(">[6-6]*") + 1) for name in names]
    margin, side, points = " " * indent, hand.rules.side(hand.bidder), [0, 0]
    is_nello = hand.trump.is_nello  # where points do not matter
    taker_width = max(map(cell_len, names)) + len(" +36")

    def row(number: str, cells: list[str], taker: str = "", so_far: str = "") -> str:
        return (
            f"{margin}{number:<2}{''.join(map(padded, cells, widths))} {padded(taker, taker_width)}  {so_far}".rstrip()
        )

    yield row("", [f"  {name}" for name in names], "", "" if is_nello else "Bidders-others")
    rows = [(each.seats, each.tiles, each) for each in hand.tricks]
    for number, (seats, tiles, trick) in enumerate(
        [*rows, ([seat for seat, _ in hand.trick], hand.trick_tiles, None)], 1
    ):
        cells = [""] * 4
        for seat, tile in zip(seats, tiles, strict=True):
            star = "*" * hand.trump.is_trump(tile)
            shown = f"[{tile}{star}]" if trick and seat == trick.winner else f" {tile}{star}"
            cells[seat] = f"{'>' if seat == seats[0] else ' '}{shown}"
        if trick:
            points[hand.rules.side(trick.winner)] += trick.points
            taker, so_far = names[trick.winner], f"{points[side]:>7}-{points[1 - side]}"
            yield (
                row(str(number), cells, taker)
                if is_nello
                else row(str(number), cells, f"{taker} +{trick.points}", so_far)
            )
        elif tiles:
            yield row(str(number), cells)
