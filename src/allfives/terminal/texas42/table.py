"""Texas 42 in `allfives play`: one to four people at a keyboard, and CPUs in the other seats."""

from collections.abc import Callable
from functools import partial

from allfives.core.errors import AllFivesError, IllegalPlayError
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import Game, Hand, View
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import by_suit
from allfives.games.texas42.rules.words import PRESET_WORDS
from allfives.terminal.columns import short_names
from allfives.terminal.game import PERSON
from allfives.terminal.prompt import forget_lines
from allfives.terminal.table import TerminalTable
from allfives.terminal.texas42.commentary import Commentary
from allfives.terminal.texas42.game import Texas42Game
from allfives.terminal.texas42.prompt import bids_in_words, is_lay_down, read_typed, tile_choices
from allfives.terminal.texas42.replay import KEY, trick_rows
from allfives.terminal.texas42.screen import Texas42Screen

_NAME_WIDTH = 20  # so that the longest prompt fits on a line
_COMMANDS = """Type a bid (31, pass), a trump (fives), or a tile (6-3) or its number.
Or: hint, last, tricks, scores, undo, save [FILE], rules, help, resign, quit.
If you are new to 42, start with help."""
_HELP = """A hand holds 42 points: 1 for each trick, and 35 in the five count tiles.
To bid, type the points that you and your partner will take (30 to 41), or pass.
A bid of 42 (1 mark) or 84 (2 marks) promises every trick.
The high bidder names trump (5, fives, doubles, follow me), and leads.
To play, type a tile's number, or the tile: 6-3, 63, six-three, double six.
A lead calls its higher half, unless it is a trump. Follow that suit if you can.
  hint         The coach's move, and why; for one person against CPUs
  lay down     Take the rest of the tricks at once, when they are sure
  last         The last trick, and why it was taken
  tricks       This hand's tricks; on a bid of 42 or more, only the last
  scores       The game so far, hand by hand"""


class Texas42Table(TerminalTable[Game]):
    STATE, COMMANDS, HELP = Texas42Game, _COMMANDS, _HELP

    _state: Texas42Game
    _screen: Texas42Screen
    _words: Commentary

    def __init__(self, state: Texas42Game, seed: int | None) -> None:
        super().__init__(state, seed)
        self._cpus = {level: CPU(level, seed) for level in state.levels if level != PERSON}
        self._names = tuple(short_names(state.names, _NAME_WIDTH))
        self._words, self._screen = Commentary(state.game.rules, self._names), Texas42Screen()
        self._is_shared = len(state.people) > 1
        self._at_keyboard: int | None = None
        self._shows_tiles = False

    @property
    def _hand(self) -> Hand:
        """The hand on the screen. Once it has ended, the game already has the next."""
        return self._game.hands[self._number - 1]

    def _introduce(self) -> None:
        rules = self._game.rules
        cpus = f", with {' and '.join(self._cpus)} CPUs" if self._cpus else ""
        self._print(f"{PRESET_WORDS[rules.preset].title} to {self._words.score(rules.target)}{cpus}.", "bold")
        if self._is_shared:
            self._print(f"{self._words.side(0)} play against {self._words.side(1)}.")

    def _play_hand(self, number: int) -> None:
        if number != self._number:
            self._number, self._shown = number, 0
            self._print_heading()
            self._print_new_steps()
        while (seat := self._hand.turn) is not None:
            if seat in self._state.people:
                self._persons_turn(seat)
            else:
                level, view = self._state.levels[seat], self._hand.view(seat)
                if len(view.legal) > 1:
                    self._say_if_warming_up(level)
                move = self._cpus[level].choose(view)
                self._pause()
                if self._hand.stage == "play" and not self._hand.trick:
                    self._pause()  # time to read who took the last trick
                    self._print("")
                self._change_to(self._state.advanced(self._game.apply(move)))
            self._print_new_steps()
        hand, self._at_keyboard = self._hand, None  # everyone looks at the result
        self._print(f"\n{self._words.ending(hand)}", "bold")
        for name, tiles in zip(self._names, hand.tiles, strict=True):
            if tiles:
                self._print(f"  {name} held {' '.join(map(str, by_suit(tiles, hand.trump)))}.", "dim")
        self._print(self._words.tally(hand.scores))

    def _print_heading(self) -> None:
        self._print(f"\n── Hand {self._number} ──", "bold")
        self._print(self._words.heading(self._hand))

    def _print_new_steps(self) -> None:
        for sentence, stands_out in self._words.steps(self._hand, self._shown):
            self._print(sentence, "bold green" if stands_out else None)
        self._shown = len(self._hand.history)

    def _persons_turn(self, seat: int) -> None:
        view = self._hand.view(seat)
        if self._is_shared and self._is_interactive and seat != self._at_keyboard:
            self._ask(f"\nPass the keyboard to {self._names[seat]}, who presses Enter to see their tiles.")
        self._at_keyboard, self._shows_tiles = seat, True
        try:
            self._screen.show_turn(view, self._words)
            state = self._ask_move(view)
        finally:
            self._cover()
        self._change_to(state)

    def _ask_move(self, view: View) -> Texas42Game:
        if leads := sure_leads(view):
            self._print("  The rest of the tricks are yours, whatever anyone holds. You may type lay down.", "green")
        while True:
            typed = self._ask(self._prompt(view), hint=partial(self._hint, view))
            try:
                if not is_lay_down(typed):
                    return self._state.advanced(self._game.apply(read_typed(typed, view)))
                if not leads:
                    raise IllegalPlayError("you can lay down only when you lead, and are sure of every trick left")
                return self._state.after_laying_down(leads)
            except AllFivesError as error:
                self._print_refusal(error)

    def _prompt(self, view: View) -> str:
        assert view.seat is not None
        if view.stage == "play":
            only = f" (Enter for {view.legal[0]})" if len(tile_choices(view)) == 1 else ""
            what = f"play{only}"
        else:
            what = f"bid ({bids_in_words(view.legal)})" if view.stage == "bid" else "trump"
        return f"{self._names[view.seat]}, your {what}:" if self._is_shared else f"Your {what}:"

    def _cover(self) -> None:
        """Wipe one person's tiles from a shared screen, and tell again what everyone may see."""
        if self._is_shared and self._is_interactive and self._shows_tiles:
            self._screen.wipe()
            forget_lines()
            self._print_heading()
            hand = self._hand
            recent = len(hand.trick) + (len(hand.tricks[-1].tiles) if hand.tricks else len(hand.history))
            for sentence, _ in self._words.steps(hand, max(len(hand.history) - recent, 0)):
                self._print(sentence)
        self._shows_tiles = False

    def _undo(self) -> None:
        if self._before_resigning:
            self._at_keyboard = None  # everyone has looked at the result
        if self._state.undone():
            self._cover()
        super()._undo()

    def _commands(self) -> dict[str, Callable[[], None]]:
        scores = dict.fromkeys(("scores", "score", "marks"), self._show_scores)
        return super()._commands() | scores | {"last": self._show_last, "tricks": self._show_tricks}

    def _hint(self, view: View | None = None) -> None:
        if self._is_shared:
            self._print("Hints are only for one person against CPUs.", "red")
        elif not view:
            self._print("Ask for a hint when it is your turn.", "red")
        elif hint := self._ask_coach(view):
            choices = list(map(str, tile_choices(view)))
            number = f"{choices.index(hint['play']) + 1}) " if choices else ""
            self._print(f"Hint: {number}{hint['play']}. {hint['why']}", "yellow")

    def _show_last(self) -> None:
        if not self._hand.tricks:
            return self._print("No trick has been taken in this hand.", "red")
        trick = self._hand.tricks[-1]
        self._print(f"Trick {len(self._hand.tricks)}: {self._words.plays(zip(trick.seats, trick.tiles, strict=True))}.")
        return self._print(self._words.taken(self._hand, trick))

    def _show_tricks(self) -> None:
        hand = self._hand
        if hand.tricks and hand.bid and (hand.bid.points < MARK or hand.end):
            return self._print("\n".join([*trick_rows(hand, self._words, 2), f"  {KEY}"]))
        if hand.tricks:
            self._print("On a bid of 42 or more the tricks are stacked, and only the last can be seen.")
        return self._show_last()

    def _show_scores(self) -> None:
        for number, hand in enumerate(self._game.hands, 1):
            if hand.end:
                self._print(f"Hand {number}: {self._words.summary(hand)}")
        self._print(self._words.tally(self._game.scores))
