"""What `allfives play` does in any game: the order of hands, the commands at a prompt, taking back and saving."""

import shlex
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Generic

from allfives.core.errors import AllFivesError, KernelError
from allfives.core.game import Json
from allfives.core.names import name_key, without_level
from allfives.core.players import is_warming_up
from allfives.games import GAMES
from allfives.terminal.game import G, TerminalGame
from allfives.terminal.prompt import read_line
from allfives.terminal.record_file import RecordFile
from allfives.terminal.screen import Screen
from allfives.terminal.sides import Sides

_PAUSE_SECONDS = 0.5  # before each CPU play, so that the last one can be read
_WARMING_UP = "is warming up. That takes about a minute, and only once."
_HELP = """  undo         Go back to before your last play; type it again to go further
  save [FILE]  Keep the record, and update it after every play
  rules        The rules in force
  resign       Give up the game, with two sides; the scores stand
  quit         Leave. Go on later with: allfives play --resume FILE"""


class _Quit(Exception):
    """The player is leaving."""


class TakenBack(Exception):
    """The question that was being asked no longer stands."""


class TerminalTable(ABC, Generic[G]):
    STATE: ClassVar[type[TerminalGame[Any]]]
    COMMANDS: ClassVar[str]
    """A line or two on what to type, shown at the start."""
    HELP: ClassVar[str]
    """The game's own part of `help`."""

    _screen: Screen
    _words: Sides[Any]

    def __init__(self, state: TerminalGame[G], seed: int | None) -> None:
        self._state, self._names = state, state.names
        self._game_type = GAMES[state.game.rules.preset]
        self._file: RecordFile | None = None
        self._resumed: tuple[Path, TerminalGame[G]] | None = None
        self._before_resigning: TerminalGame[G] | None = None
        self._number = 0  # of the hand whose heading was printed last
        self._shown = 0  # steps of that hand that have been printed

    @abstractmethod
    def _introduce(self) -> None:
        """Name the game, its target and the CPU's level."""

    @abstractmethod
    def _play_hand(self, number: int) -> None:
        """Play on to the end of a hand, and say how it ended."""

    @abstractmethod
    def _hint(self) -> None:
        """Answer `hint` at a prompt that has no answer of its own."""

    @property
    def _game(self) -> G:
        return self._state.game

    @property
    def _is_interactive(self) -> bool:
        return bool(self._screen.is_terminal and sys.stdin and sys.stdin.isatty())

    def _print(self, text: str, style: str | None = None) -> None:
        self._screen.print(text, style)

    def _print_refusal(self, error: AllFivesError) -> None:
        self._print(f"{str(error)[0].upper()}{str(error)[1:].removesuffix('.')}.", "red")

    def _pause(self) -> None:
        if self._screen.is_terminal:
            time.sleep(_PAUSE_SECONDS)

    def _say_if_warming_up(self, level: str) -> None:
        if is_warming_up(self._game_type, level):
            print(f"The CPU {_WARMING_UP}", file=sys.stderr)

    def _ask_coach(self, view: Any) -> Json | None:
        """The hint for a view. If there can be none, it says why."""
        kernel = self._game_type.kernel
        if not kernel.is_available():
            self._print("A hint needs numba, which is not installed. The game goes on without it.", "red")
            return None
        if kernel.is_warming_up():
            self._print(f"The coach {_WARMING_UP}")
        try:
            return self._game_type.coach().hint(view, list(map(without_level, self._names)))
        except KernelError as error:
            self._print(f"There is no hint: {error}.", "red")
            return None

    def resume_from(self, path: Path, file: RecordFile) -> None:
        """Call before `run` for a game that was read from `path`, and is to be kept in `file`."""
        self._resumed, self._file = (path, self._state), file

    def run(self, save: Path | None) -> None:
        if save:
            self._save(str(save))
        self._greet()
        with suppress(EOFError, KeyboardInterrupt):
            with suppress(_Quit):
                self._play_to_the_end()
            if self._file and self._file.exists:
                self._change_to(self._state)  # finds out, while there is time, if the file can no longer be used
            if not self._file and not self._game.is_over:
                self._offer_to_save("To go on later", can_undo=False)
        self._say_goodbye()

    def _greet(self) -> None:
        self._introduce()
        if any(is_warming_up(self._game_type, level) for level in self._state.levels):
            self._game_type.kernel.prepare_in_background()
        people = self._state.people
        if self._resumed:
            you = " and ".join(self._names[seat] for seat in people)
            self._print(f"You are {you}. Scores: {self._words.scores(self._game.scores)}.")
            for seat in sorted(self._state.absent):
                name = self._state.names[seat]
                how = f" To play as {name}, add --name {shlex.quote(name)}." * (seat not in self._state.resigned)
                self._print(f"The CPU stands in for {name}.{how}")
            if self._file and not self._file.exists:
                self._print(f"{_shown(self._resumed[0])} stays as it is. Plays go to {_shown(self._file.path)}.")
        if len(people) == 1 and self._game.rules.sides < self._game.rules.players:
            self._print(f"Your partner is {self._names[(people[0] + 2) % 4]}.")
        self._print(self.COMMANDS, "dim")

    def _play_to_the_end(self) -> None:
        while True:
            with suppress(TakenBack):
                resigned = self._game.hands[-1].resigned
                if resigned is None:
                    self._play_hand(len(self._game.hands))
                if not self._game.is_over:
                    if self._is_interactive:
                        self._ask("Press Enter for the next hand.")
                    continue
                self._print(f"\n{self._words.result(self._game.scores, self._game.winner, resigned)}", "bold")
                if resigned is not None:
                    self._print(f"Scores: {self._words.scores(self._game.scores)}.")
                if not self._file:
                    self._offer_to_save("To keep the record", can_undo=True)
                elif self._is_interactive:
                    self._ask("Press Enter to leave, or type undo.")
                return

    def _say_goodbye(self) -> None:
        path = None
        if not self._game.is_over:
            self._print(f"\nYou left the game. {self._words.scores(self._game.scores)}.")
        if self._resumed and self._state is self._resumed[1] and not (self._file and self._file.exists):
            path = self._resumed[0]  # nothing was played, so no copy is needed
        elif self._file:
            self._save("")
            path = self._file.path
        if self._game.is_over:
            return
        if path:
            self._screen.print_unbroken(f"To go on: allfives play --resume {shlex.quote(_shown(path))}")
        else:
            self._print("It was not saved. A saved game goes on with: allfives play --resume FILE")

    def _commands(self) -> dict[str, Callable[[], None]]:
        """What may be typed at any prompt, beside `save`, `resign` and `quit`."""
        rules = self._game.rules
        return {
            **dict.fromkeys(("help", "h", "?"), lambda: self._print(f"{self.HELP}\n{_HELP}")),
            "rules": lambda: self._print("\n".join(self._game_type.rules_in_words(rules))),
            "hint": self._hint,
            "undo": self._undo,
        }

    def _ask(self, prompt: str, **own: Callable[[], None]) -> str:
        """Prompt until the player types something other than a command, and return it. `own` replaces commands."""
        commands = self._commands() | own
        while True:
            typed = read_line(prompt)
            word, _, rest = typed.partition(" ")
            match word.lower():
                case "quit" | "q" | "exit":
                    raise _Quit
                case "save":
                    self._try_to_save(rest.strip())
                case _ if word.lower().rstrip(".!") in ("resign", "resigns", "concede"):
                    self._resign(rest.strip())
                case "undo" if rest:
                    self._print("Type undo alone, once for each play.", "red")
                case command if command in commands:
                    commands[command]()
                case _:
                    return typed

    def _resign(self, name: str) -> None:
        try:
            seat = self._resigning_seat(name)
        except AllFivesError as error:
            return self._print_refusal(error)
        side = self._game.rules.side(seat)
        whose = f" for {self._words.side(side)}" * (len(self._state.people) > 1)
        question = f"Resign{whose}, and give the game to {self._words.side(1 - side)}? (y/N)"
        if read_line(question).lower().rstrip(".!") not in ("y", "yes"):
            return self._print("The game goes on.")
        self._before_resigning = self._state
        self._change_to(replace(self._state, game=self._game.resign(seat)))
        raise TakenBack

    def _resigning_seat(self, name: str) -> int:
        rules, people = self._game.rules, self._state.people
        if self._game.is_over:
            raise AllFivesError("the game is already over")
        if rules.sides > 2:
            raise AllFivesError(f"with {rules.sides} sides, resigning would not end the game; to leave it, type quit")
        named = [
            seat for seat in people if name_key(name) in map(name_key, (self._names[seat], self._state.names[seat]))
        ]
        if named or len(set(map(rules.side, people))) == 1:
            return (named or people)[0]
        if not name and (turn := self._game.hands[self._number - 1].turn) in people:
            return int(turn)
        raise AllFivesError(f"say who resigns, like this: resign {self._names[people[0]]}")

    def _undo(self) -> None:
        if self._before_resigning:
            self._change_to(self._before_resigning)
            self._before_resigning = None
            self._print("You take back the resignation.")
            raise TakenBack
        if not (undone := self._state.undone()):
            return self._print("You have no play to take back.", "red")
        self._change_to(undone[0])
        number = len(self._game.hands)
        self._print(f"You take back {undone[1]}{f', in hand {number}' if number != self._number else ''}.")
        self._number, self._shown = number, len(self._game.hands[-1].history)
        raise TakenBack

    def _offer_to_save(self, purpose: str, can_undo: bool) -> None:
        while not self._file:
            typed = read_line(f"{purpose}, type save or save FILE (Enter to leave):")
            command, _, rest = typed.partition(" ")
            if command.lower() in ("", "n", "no", "q", "quit", "exit"):
                return
            if command.lower() in ("save", "y", "yes"):
                self._try_to_save(rest.strip(), quietly=True)
            elif can_undo and typed.lower() == "undo":
                self._undo()

    def _try_to_save(self, name: str, quietly: bool = False) -> None:
        try:
            self._save(name, quietly)
        except AllFivesError as error:
            self._print(f"{error}.", "red")

    def _save(self, name: str, quietly: bool = False) -> None:
        file = self._file if self._file and self._file.has_name(name) else RecordFile(name)
        file.write(self._state.record())
        self._file = file
        if not quietly:
            self._print(f"Saved the record to {_shown(file.path)}.")

    def _change_to(self, state: TerminalGame[G]) -> None:
        """Also updates the saved record, if there is one, as the window may close at any time."""
        self._state = state
        try:
            if self._file:
                self._file.write(state.record())
        except AllFivesError as error:
            self._file = None
            self._print(f"{error}. Type save FILE to keep the record elsewhere.", "red")


def _shown(path: Path) -> str:
    return str(path) if str(path).isprintable() else repr(str(path))
