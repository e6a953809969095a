"""The lines above a hand's first move, as far as they are the same in every game."""

from collections.abc import Iterable, Iterator, Sequence

from allfives.core.errors import RecordError, quote
from allfives.core.game import GameRules
from allfives.core.names import name_key, unspell
from allfives.core.records.seats import Seats
from allfives.core.records.values import is_unknown
from allfives.core.tiles import Tile, parse_tiles


class WrittenDeal:
    """Collects what each seat holds, and checks each line as it comes."""

    def __init__(self, rules: GameRules, seats: Seats) -> None:
        self.seats = seats
        self.held: dict[int, tuple[Tile, ...]] = {}
        """The tiles of each seat that is known."""
        self.undealt = set(rules.tiles)

    def hold(self, seat: int, text: str, size: int | None) -> None:
        """Read the value of a line `Ann holds`, which must be `?` or, if `size` is given, that many tiles."""
        name = self.seats.names[seat]
        if is_unknown(text):
            return
        if "?" in text:
            raise RecordError(f"write all of {name}'s tiles, or only a ?")
        tiles = self.held[seat] = self.deal(parse_tiles(text.rstrip(". ")))
        if size not in (None, len(tiles)):
            raise RecordError(f"{name} holds {len(tiles)} tiles, and must be dealt {size}")

    def deal(self, tiles: list[Tile]) -> tuple[Tile, ...]:
        for tile in tiles:
            if tile not in self.undealt:
                raise RecordError(f"{tile} is dealt twice")
            self.undealt.remove(tile)
        return tuple(tiles)


class OnceOnly:
    """The lines of a hand that may come only once, and only above its first move."""

    def __init__(self, seats: Seats, first_move: str) -> None:
        self._names, self._first_move = seats.names, first_move
        self.given: set[tuple[str, int | None]] = set()
        """The keyword and seat of each so far."""
        self.has_begun = False

    def note(self, keyword: str, seat: int | None = None, refusal: str | None = None) -> None:
        if self.has_begun or (keyword, seat) in self.given:
            raise RecordError(refusal or f'a hand has one line "{keyword}", above its first {self._first_move}')
        self.given.add((keyword, seat))

    def note_holding(self, seat: int) -> None:
        name, advice = self._names[seat], 'a new deal needs its own "hand" line'
        if ("holds", seat) in self.given:
            raise RecordError(f"{name} has already been dealt; {advice}")
        self.note("holds", seat, f"what {name} holds goes above the first {self._first_move}; {advice}")


def keyword_in(key: str) -> str:
    """The key of a hand's line, without the brackets that tell a keyword from a player of that name."""
    while key.startswith("(") and key.endswith(")") and len(key) < 300:
        key = key[1:-1]
    if key.lower() in ("format", "rules", "players"):
        raise RecordError(f'"{key}" belongs above the first hand, and a record holds one game')
    return key


def keyword_lines(lines: Iterable[tuple[str, str]], names: Sequence[str]) -> Iterator[str]:
    """Write `key: value` lines. A keyword that is also a player's name is put in brackets."""
    for key, value in lines:
        while name_key(key) in (name_key(unspell(name)) for name in names):
            key = f"({key})"
        yield f"{key}: {value}"


def check_scores_so_far(written: tuple[int, ...], so_far: tuple[int, ...]) -> None:
    """Under any hand but the first, a line `scores before` is only checked."""
    if written != so_far:
        given = ", ".join(map(str, so_far))
        raise RecordError(f'the hands so far give {given}; only under "hand 1" does this line set the scores')


def setup_advice(text: str, seats: Seats, scores: str) -> str | None:
    """How to write a line that cannot be read, if it looks like a title, scores or a deal. `text` is in lower case."""
    if text.startswith("hand"):
        return 'a hand begins with a line like "hand 2", and a remark with #'
    if text.startswith("score"):
        return f'scores to start from are written like "scores before: {scores}"'
    if " holds" in text:
        return f"a deal is written like {seats.line(0, ' holds: 6-3 5-0 …')}"
    return None


def check_not_misspelt(key: str, seats: Seats, scores: str) -> None:
    """Refuse a key that was meant for `Ann holds` or `scores before`."""
    name, _, last_word = key.lower().rpartition(" ")
    if name and last_word in ("has", "had", "hand", "tiles"):
        raise RecordError(f"cannot read {quote(key)}; {setup_advice(' holds', seats, scores)}")
    if key.lower() in ("score", "scores", "score before"):
        advice = setup_advice("score", seats, scores)
        raise RecordError(f"cannot read {quote(key)}; {advice}, and a remark begins with #")
