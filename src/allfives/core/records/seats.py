"""The players of a record: finding a seat from a name as it is typed, and reading the sides' scores."""

import re

from allfives.core.errors import RecordError, quote
from allfives.core.game import GameRules
from allfives.core.names import name_key, spell, unspell
from allfives.core.notation import DASHES, NUMBER, number_of
from allfives.core.patterns import run_of

_BETWEEN_SCORES = re.compile(run_of(rf"[ ,;:/]|\band\b|\bto\b|(?<=[0-9 ])[{DASHES}]"), re.IGNORECASE)
_NAMED_SCORE = re.compile(r"[ ,;]*+(?:and )?(.{1,210}?):? ([0-9]{1,9}) ?(?:[,;]|(?= and )|$)")


class Seats:
    """The players' names in seat order."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self._seats = {name_key(name): seat for seat, name in enumerate(names)}

    def find(self, typed: str) -> int | None:
        return self._seats.get(name_key(unspell(typed)))

    def find_all(self, typed: str) -> list[int]:
        """The seat of one player, or those of several, as in `Ann & Cy`. There are none if any name is unknown."""
        names = [typed] if self.find(typed) is not None else re.split(r" ?[&+/] ?| and ", typed)
        seats = [seat for seat in map(self.find, names) if seat is not None]
        return seats if len(seats) == len(names) else []

    def seat(self, typed: str) -> int:
        seat = self.find(typed)
        if seat is None and self.find_all(typed):
            raise RecordError(f"{quote(typed)} names several players; write a line for each")
        if seat is None:
            raise RecordError(f"{quote(typed)} is not one of the players: {', '.join(self.names)}")
        return seat

    def seat_in(self, text: str) -> int:
        """Like `seat`, for a name at the end of a line, where a full stop may follow it."""
        seat = self.find(text)
        return self.seat(text.rstrip(". ")) if seat is None else seat

    def line(self, seat: int, rest: str) -> str:
        """An example of a line for a message: `"Ann: draw"`."""
        return f'"{spell(self.names[seat])}{rest}"'

    def read_scores(self, typed: str, rules: GameRules, example: str) -> tuple[int, ...]:
        """Read `60, 85` in seat order, or `Bob 85, Ann 60`, where a side may be `Ann & Cy`."""
        text = typed.rstrip(". ").strip("()[] ")
        numbers = re.split(r" ?[,;] ?", text.lower())
        if not all(re.fullmatch(NUMBER, number) for number in numbers):
            numbers = _BETWEEN_SCORES.split(text.lower())
        if all(re.fullmatch(NUMBER, number) for number in numbers):
            return tuple(map(number_of, numbers))
        by_side, at = {}, 0
        while (found := _NAMED_SCORE.match(text, at)) and (seats := self.find_all(found[1])):
            seat = seats[0]
            if rules.side(seat) in by_side or len(set(map(rules.side, seats))) > 1:
                break
            by_side[rules.side(seat)], at = int(found[2]), found.end()
        if at < len(text) or len(by_side) != rules.sides:
            raise RecordError(f"cannot read the scores {quote(text)}; write one for each side in order, like {example}")
        return tuple(score for _, score in sorted(by_side.items()))
