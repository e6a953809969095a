"""Printing what a player needs to bid, name trump or play: the score, the bids, the trick and their tiles."""

from rich.text import Text

from allfives.games.texas42.rules import PASS, Bid, Trump, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.options import partner_of
from allfives.games.texas42.rules.trumps import by_suit, count_of, points_of
from allfives.games.texas42.rules.words import counted, suit_words, trump_words
from allfives.terminal.columns import wrapped
from allfives.terminal.screen import Screen
from allfives.terminal.texas42.commentary import Commentary, bid_in_words
from allfives.terminal.texas42.prompt import tile_choices

_LABEL_WIDTH = len("  Your tiles:  ")
_CELL_WIDTH = len("[6|4]   ")
_MEANINGS = {
    "none": "no trump",
    "none-low": "follow me, and a double is the lowest of its suit",
    "none-suit": "follow me, and doubles are a suit of their own",
    "nello": "lose every trick, while your partner sits out; doubles are a suit",
    "nello-high": "nello, and a double is the highest of its suit",
    "nello-low": "nello, and a double is the lowest of its suit",
    "sevens": "all play their tile nearest to seven pips; you need every trick",
}


class Texas42Screen(Screen):
    def show_turn(self, view: View, words: Commentary) -> None:
        self.print("")
        self._note(f"{words.tally(view.scores)} {view.rules.target} to win.", "dim")
        if view.stage == "bid":
            self._show_bidding(view, words)
        else:
            self._show_contract(view, words)
        if view.trick:
            self._show_trick(view, words)
        self._show_tiles(view)
        if view.stage == "trump":
            self._show_trumps(view)

    def _note(self, text: str, style: str | None = None) -> None:
        self.print("\n".join(wrapped(text, 2, self._console.width)), style)

    def _show_bidding(self, view: View, words: Commentary) -> None:
        assert view.seat is not None
        if view.bid and view.bidder is not None:
            high = f"The high bid is {bid_in_words(view.bid)}, by {_name(view, words, view.bidder)}."
        else:
            high = "Nobody has bid."
        later = [_name(view, words, (view.seat + step) % 4) for step in range(1, 4 - len(view.history))]
        is_forced = PASS not in view.legal
        last = "You shook, so you must bid." if is_forced else "You bid last."
        self._note(f"{high} Still to bid: {', '.join(later)}." if later else f"{high} {last}")
        for bid in view.legal:
            if isinstance(bid, Bid) and bid.partner_names_trump:
                meaning = "your partner names trump and leads, and you need every trick"
                self._note(f"{bid.kind.capitalize()} is {bid.marks} marks: {meaning}.")

    def _show_contract(self, view: View, words: Commentary) -> None:
        assert view.bid and view.bidder is not None
        bid = f"Bid: {bid_in_words(view.bid)}, by {_name(view, words, view.bidder)}."
        if view.trump:
            named = trump_words(view.trump)
            trump = f"Trump: {named}." if view.trump.suit is not None else f"No trump: {named}."
            self._note(f"Trick {len(view.tricks) + 1} of 7. {trump} {bid}")
        else:
            self._note(f"{bid} You name trump, and then lead.")
        may_name_nello = any(isinstance(move, Trump) and move.is_nello for move in view.legal)
        if view.trump or (view.bid.points >= MARK and not may_name_nello):
            self._note(words.standing(view))

    def _show_trick(self, view: View, words: Commentary) -> None:
        assert view.trump
        tiles, trump = view.trick_tiles, view.trump
        called, best = trump.calls(tiles[0]), view.trick[trump.winner(tiles)]
        duty = "Trumps were led" if called == trump.suit else f"{suit_words(called).capitalize()} were called"
        duty = "Nearest to seven wins" if trump.is_sevens else duty
        worth = f", worth {points_of(tiles)} so far" if points_of(tiles) > 1 and not trump.is_nello else ""
        self._note(f"On the table: {words.plays(view.trick)}{worth}.", "bold")
        self._note(f"{duty}. {best.move} is winning, for {_name(view, words, best.seat)}.")

    def _show_tiles(self, view: View) -> None:
        """A column for each tile, with what it is written under it, so that colour is not needed."""
        trump, choices = view.trump, tile_choices(view)
        tiles = by_suit(view.hand, trump)
        is_trump = [bool(trump and trump.is_trump(tile)) for tile in tiles]
        counts = [0 if trump and trump.is_nello else count_of(tile) for tile in tiles]
        rows = [
            ("Your tiles:", [f"[{tile.high}|{tile.low}]" for tile in tiles], "bold"),
            ("", ["trump" * each for each in is_trump], "magenta"),
            ("Count:", [f"{count or '':^5}".rstrip() for count in counts], "yellow"),
            ("To play:", [f"  {choices.index(tile) + 1})" if tile in choices else "" for tile in tiles], "cyan"),
        ]
        per_row = max(1, (self._console.width - _LABEL_WIDTH) // _CELL_WIDTH)
        for at in range(0, len(tiles), per_row):
            for label, cells, style in rows:
                if shown := "".join(cell.ljust(_CELL_WIDTH) for cell in cells[at : at + per_row]).rstrip():
                    self.print(Text.assemble(f"  {label}".ljust(_LABEL_WIDTH), (shown, style)))

    def _show_trumps(self, view: View) -> None:
        legal = [move for move in view.legal if isinstance(move, Trump)]
        held = {trump: sum(map(trump.is_trump, view.hand)) for trump in reversed(legal) if trump.suit is not None}
        longest = sorted(filter(held.get, held), key=lambda trump: -held[trump])[:3]
        suits = ", ".join(f"{trump_words(trump)} ({counted(held[trump], 'tile')})" for trump in longest)
        self._note(f"Longest suits: {suits}.")
        self.print(f"  {'0 to 6':<11} that suit is trump\n  {'doubles':<11} the doubles are trump", "cyan")
        for trump in legal:
            if trump.suit is None:
                self.print(
                    f"  {'follow me' if trump.name == 'none' else trump.name:<11} {_MEANINGS[trump.name]}", "cyan"
                )


def _name(view: View, words: Commentary, seat: int) -> str:
    assert view.seat is not None
    return "you" if seat == view.seat else words.names[seat] + " (your partner)" * (seat == partner_of(view.seat))
