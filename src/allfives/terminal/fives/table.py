"""All Fives in `allfives play`: one person against CPUs."""

import re
from collections.abc import Sequence
from functools import partial

from allfives.core.errors import AllFivesError, quote
from allfives.games.fives.players.cpu import CPU
from allfives.games.fives.rules import Game, Laid, Play, scoring
from allfives.games.fives.rules.layout import equal_plays
from allfives.games.fives.rules.words import PRESET_WORDS, sum_in_words, target_note
from allfives.terminal.fives.commentary import Commentary
from allfives.terminal.fives.game import FivesGame
from allfives.terminal.fives.prompt import read_play
from allfives.terminal.fives.screen import FivesScreen
from allfives.terminal.game import PERSON, TerminalGame
from allfives.terminal.table import TakenBack, TerminalTable

_COMMANDS = "Type a play's number, or the play (6-3 on 6-6).\nOr: hint, undo, save [FILE], rules, help, resign, quit."
_HELP = """Type a play's number, or the play: 6-3 on 6-6, 63, six-three, double six.
Draws and passes are made for you.
  hint         The coach's play, and why"""


class FivesTable(TerminalTable[Game]):
    STATE, COMMANDS, HELP = FivesGame, _COMMANDS, _HELP

    _screen: FivesScreen
    _words: Commentary

    def __init__(self, state: TerminalGame[Game], seed: int | None) -> None:
        super().__init__(state, seed)
        self._rules, self._seat = state.game.rules, state.people[0]
        self._cpus = {level: CPU(level, seed) for level in state.levels if level != PERSON}
        self._words, self._screen = Commentary(self._rules, self._names), FivesScreen()

    def _introduce(self) -> None:
        title, target = PRESET_WORDS[self._rules.preset].title, self._words.points(self._rules.target)
        self._print(f"{title} to {target}, against {' and '.join(self._cpus)}.", "bold")
        if note := target_note(self._rules):
            self._print(note)

    def _play_hand(self, number: int) -> None:
        if number != self._number:
            self._number, self._shown = number, 0
            self._print(f"\n── Hand {number} ──", "bold")
            if lead := self._words.lead(self._game.hand):
                self._print(lead)
            self._print_new_steps()
        while not (hand := self._game.hands[number - 1]).end:
            if hand.unclaimed:
                game = self._offer_calls(hand.unclaimed)
            else:
                game = self._my_turn() if hand.turn == self._seat else self._cpu_turn(hand.turn or 0)
            self._change_to(self._state.advanced(game))
            self._print_new_steps()
        self._print("")
        for name, tiles, pips in zip(self._names, hand.tiles, hand.pips, strict=True):
            if tiles and hand.end != "target":
                self._print(f"{name} holds {' '.join(map(str, tiles))}: {pips} pip{'' if pips == 1 else 's'}.")
        self._print(self._words.ending(hand), "bold")
        self._print(f"Scores: {self._words.scores(hand.scores)}.")

    def _print_new_steps(self) -> None:
        history = self._game.hands[self._number - 1].view(self._seat).history
        for sentence, scored in self._words.steps(history[self._shown :]):
            self._print(sentence, "bold green" if scored else None)
        self._shown = len(history)

    def _cpu_at(self, seat: int) -> CPU:
        return self._cpus[self._state.levels[seat]]

    def _cpu_turn(self, seat: int) -> Game:
        view, cpu = self._game.view(seat), self._cpu_at(seat)
        if len(view.choices) > 1:
            self._say_if_warming_up(cpu.level)
        play = cpu.choose(view)
        claim = scoring.worth(self._rules, view.count_after(play)) > 0 and cpu.speaks_up()
        self._pause()
        return self._game.apply(play, claim=claim)

    def _my_turn(self) -> Game:
        view = self._game.view(self._seat)
        choices = sorted(view.choices, key=lambda play: play.tile, reverse=True)
        self._screen.show_turn(view, self._words, choices)
        play = self._ask_play(choices)
        if self._rules.claims != "muggins":
            return self._game.apply(play)
        worth = scoring.worth(self._rules, view.count_after(play))
        return self._game.apply(play, claim=self._ask_points("Claim", worth, "That claim is wrong.", chosen=play))

    def _ask_play(self, choices: Sequence[Play]) -> Play:
        while True:
            typed = self._ask("Your play:", hint=partial(self._hint, choices))
            try:
                play = read_play(typed, choices, self._game.view(self._seat))
                self._game.apply(play)
            except AllFivesError as error:
                self._print_refusal(error)
            else:
                return play

    def _ask_points(self, verb: str, right: int | None, if_wrong: str, chosen: Play | None = None) -> bool:
        """Ask for the amount of a claim or call, and return whether it was right."""
        unit = "hole" if self._rules.pegging else "point"
        while typed := self._ask(f"{verb} how many {unit}s? (Enter for none)", undo=partial(self._undo, chosen)):
            if amount := re.fullmatch(f"([0-9]{{1,3}})(?: *{unit}s?)?", typed.lower()):
                if int(amount[1]) not in (0, right):
                    self._print(if_wrong)
                return int(amount[1]) == right
            self._print(f"{quote(typed)} is not a number of {unit}s.", "red")
        return False

    def _offer_calls(self, laid: Laid) -> Game:
        """After an unclaimed play, give each opponent one chance to call muggins."""
        worth = scoring.worth(self._rules, laid.count)
        for step in range(1, self._rules.players):
            seat = (laid.seat + step) % self._rules.players
            if self._rules.side(seat) != self._rules.side(laid.seat) and self._calls(seat, laid.missed, worth):
                points = scoring.awarded(self._rules, self._game.scores[self._rules.side(seat)], worth)
                self._print(self._words.call(laid, seat, points), "bold green")
                return self._game.call(seat)
        if laid.missed:
            self._print(f"Nobody takes the points: {sum_in_words(laid.ends)}.")
        return self._game.let_go()

    def _calls(self, seat: int, missed: bool, worth: int) -> bool:
        if seat != self._seat:
            return missed and self._cpu_at(seat).speaks_up()
        self._screen.show_layout(self._game.hand.layout)
        return self._ask_points("Call muggins for", worth if missed else None, "That call is wrong.")

    def _hint(self, choices: Sequence[Play] = ()) -> None:
        if not choices:
            return self._print("Ask for a hint when it is your turn to lay a tile.", "red")
        view = self._game.view(self._seat)
        if not (hint := self._ask_coach(view)):
            return None
        play = equal_plays(view.layout, Play.parse(hint["play"]))[0]
        return self._print(f"Hint: {choices.index(play) + 1}) {play}. {hint['why']}", "yellow")

    def _undo(self, chosen: Play | None = None) -> None:
        drawn, self._screen.drawn = self._screen.drawn, None
        if chosen:
            self._print(f"You put {chosen.tile} back.")
            raise TakenBack
        super()._undo()
        self._screen.drawn = drawn  # there was nothing to take back
