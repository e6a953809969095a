"""One person against CPUs, a prompt at a time."""

import re
import time
from pathlib import Path

from rich.console import Console

from allfives.players import CPU
from allfives.records import write_record
from allfives.records.names import seat_names
from allfives.rules import scoring
from allfives.rules.errors import AllFivesError, quote
from allfives.rules.game import Game
from allfives.rules.options import Rules
from allfives.rules.steps import Laid
from allfives.rules.tiles import Play
from allfives.rules.words import TITLES, rules_in_words, sum_in_words
from allfives.terminal.arms import draw_layout
from allfives.terminal.commentary import Commentary, tiles_in_words
from allfives.terminal.record_file import RecordFile

_ME = 0
_BEAT = 0.5
"""Seconds for which a CPU's play is left on a screen before the next."""
_HELP = "Type a play's number, or the play (6-3 on 6-6). Also: save [FILE], rules, help, quit."


class _Quit(Exception):
    """The player is leaving."""


class TerminalTable:
    def __init__(self, rules: Rules, level: str, seed: int | None, name: str) -> None:
        self._rules = rules
        self._cpu = CPU(level, seed)
        self._game = Game.new(rules, seed=seed)
        others = ["CPU"] if rules.players == 2 else [f"CPU {seat}" for seat in range(1, rules.players)]
        self._names = seat_names([name, *others])
        self._say = Commentary(rules, self._names)
        self._muggins = rules.claims == "muggins"
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._file: RecordFile | None = None
        self._shown = 0
        """How many steps of the hand have been told."""

    def run(self, save: Path | None) -> None:
        if save:
            self._save(str(save))
        self._print(f"{TITLES[self._rules.preset]} to {self._rules.target}, against {self._cpu.level}.", "bold")
        self._print(_HELP, "dim")
        try:
            while not self._game.is_over:
                self._play_hand(len(self._game.hands))
            self._print(f"\n{self._say.result(self._game)}", "bold")
            self._offer_to_save()
        except (_Quit, EOFError, KeyboardInterrupt):
            self._print("" if self._game.is_over else f"\nYou left the game. {self._say.scores(self._game.scores)}.")
        if self._file:
            self._write(self._file)

    def _print(self, text: str, style: str | None = None) -> None:
        self._console.print(text, style=style)

    def _play_hand(self, number: int) -> None:
        self._print(f"\n── Hand {number} ──", "bold")
        self._shown = 0
        while (turn := self._game.hands[number - 1].turn) is not None:
            if turn == _ME:
                self._my_turn()
            else:
                self._cpu_turn(turn)
            self._tell(number)
            if unclaimed := self._game.hand.unclaimed:
                self._settle(unclaimed)
                self._tell(number)
        hand = self._game.hands[number - 1]
        self._print("")
        for name, tiles, pips in zip(self._names, hand.tiles, hand.pips, strict=True):
            if tiles and hand.end != "target":
                self._print(f"{name} holds {' '.join(map(str, tiles))}: {pips} pips.")
        self._print(self._say.ending(hand), "bold")
        self._print(f"Scores: {self._say.scores(hand.scores)}.")

    def _tell(self, number: int) -> None:
        history = self._game.hands[number - 1].view(_ME).history
        for sentence, scored in self._say.steps(history[self._shown :]):
            self._print(sentence, "bold green" if scored else None)
        self._shown = len(history)

    def _cpu_turn(self, seat: int) -> None:
        view = self._game.view(seat)
        play = self._cpu.choose(view)
        claim = scoring.worth(view.count_after(play)) > 0 and self._cpu.speaks_up()
        if self._console.is_terminal:
            time.sleep(_BEAT)
        self._game = self._game.apply(play, claim=claim)

    def _show_layout(self) -> None:
        layout = self._game.hand.layout
        for row in draw_layout(layout, min(self._console.width, 80), values=not self._muggins):
            self._print(row)
        if layout.placed and not self._muggins:
            self._print(f"  Count: {sum_in_words(layout.ends)}", "bold")

    def _my_turn(self) -> None:
        view = self._game.view(_ME)
        held = [f"{name} holds {tiles_in_words(n)}" for name, n in zip(self._names, view.held, strict=True)]
        self._print("")
        self._show_layout()
        self._print(f"  {self._say.scores(view.scores)}. {', '.join(held[1:])}. Boneyard: {view.boneyard}.", "dim")
        self._print(f"  Your tiles: {' '.join(f'[{tile.high}|{tile.low}]' for tile in view.hand)}")
        choices = view.choices
        for number, choice in enumerate(choices, 1):
            self._print(f"  {number:>2}) {choice}", "cyan")
        play = self._ask_play(choices)
        claim = not self._muggins or self._ask_points("Claim how many points?") == view.count_after(play)
        self._game = self._game.apply(play, claim=claim)

    def _ask_play(self, choices: tuple[Play, ...]) -> Play:
        numbers = {str(number): play for number, play in enumerate(choices, 1)}
        while True:
            typed = self._ask("Your play:")
            if typed in numbers:
                return numbers[typed]
            if len(typed) < 2 and typed.isascii():
                self._print(f"Choose {'1' if len(choices) == 1 else f'from 1 to {len(choices)}'}, or type help.", "red")
                continue
            try:
                play = Play.parse(typed)
                self._game.apply(play)
            except AllFivesError as error:
                self._print(f"{str(error)[0].upper()}{str(error)[1:]}.", "red")
            else:
                return play

    def _ask_points(self, question: str) -> int | None:
        while typed := self._ask(f"{question} (Enter for none)"):
            if re.fullmatch("[0-9]{1,3}", typed):
                return int(typed)
            self._print(f"{quote(typed)} is not a number of points.", "red")
        return None

    def _settle(self, laid: Laid) -> None:
        """Give each opponent of an unclaimed play its one try at calling."""
        for step in range(1, self._rules.players):
            seat = (laid.seat + step) % self._rules.players
            if self._rules.side(seat) != self._rules.side(laid.seat) and self._calls(seat, laid):
                points = scoring.awarded(self._rules, self._game.scores[self._rules.side(seat)], laid.count)
                award = self._say.award(laid.count, points)
                self._print(f"{self._names[seat]} calls muggins: {sum_in_words(laid.ends)}{award}.", "bold green")
                self._game = self._game.call(seat)
                return
        self._game = self._game.let_go()

    def _calls(self, seat: int, laid: Laid) -> bool:
        if seat != _ME:
            return laid.missed and self._cpu.speaks_up()
        self._show_layout()
        called = self._ask_points("Call muggins for how many points?")
        right = laid.missed and called == laid.count
        if called and not right:
            self._print("That call is wrong.")
        return right

    def _ask(self, prompt: str) -> str:
        """The player's answer, once any commands have been carried out."""
        while True:
            typed = input(f"{prompt} ").strip()
            command, _, rest = typed.partition(" ")
            match command.lower():
                case "quit" | "q" | "exit":
                    raise _Quit
                case "help" | "?":
                    self._print(_HELP)
                case "rules":
                    self._print("\n".join(rules_in_words(self._rules)))
                case "save":
                    self._try_to_save(rest.strip())
                case _:
                    return typed

    def _offer_to_save(self) -> None:
        while not self._file:
            typed = input("To keep the record, type save or save FILE (Enter to leave): ").strip()
            command, _, rest = typed.partition(" ")
            if command.lower() != "save":
                return
            self._try_to_save(rest.strip())

    def _try_to_save(self, name: str) -> None:
        try:
            self._save(name)
        except AllFivesError as error:
            self._print(f"{error}.", "red")

    def _save(self, name: str) -> None:
        file = self._file if self._file and self._file.answers_to(name) else RecordFile(name)
        self._write(file)
        self._file = file

    def _write(self, file: RecordFile) -> None:
        if file.write(write_record(self._game, self._names)):
            self._print(f"Saved the record to {file.path}.")
