"""The moves on one line of a hand. There may be several, each with or without its player's name."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from allfives.core.errors import NotationError
from allfives.core.names import spell
from allfives.core.notation import HALF, Scanner
from allfives.core.records.values import take_score
from allfives.core.tiles import Tile
from allfives.games.texas42.rules.moves import MOST_MOVES_A_HAND, Move, Stage
from allfives.games.texas42.rules.notation import PRINTED, not_a_move, take_move

_COUNT = re.compile(r"\( ?([0-9]{1,9}) count ?\)")


class Written(NamedTuple):
    move: Move
    typed: str
    points: int | None = None
    """The number written after a tile, as in `6-4 (11)`."""


def read_moves(text: str, stage: Callable[[], Stage | None]) -> Iterator[Written]:
    """Each move must be made before the next is taken, since `stage` says how to read it."""
    if text in PRINTED:
        yield Written(PRINTED[text], text)
        return
    scanner = Scanner(text.rstrip(".,;! "))
    if scanner.is_done:
        raise not_a_move(text, stage())
    is_first = True
    while not scanner.is_done:
        start = scanner.at
        if (move := take_move(scanner, stage())) is None:
            raise not_a_move(text if is_first else scanner.word(), stage())
        typed, is_first = scanner.typed(start), False
        # Beside a tile such as (64), a (11) is the tile 1-1.
        points = _take_points(scanner) if isinstance(move, Tile) and not re.match(r"\(\d\d", typed) else None
        scanner.skip_full_stop()
        scanner.skip_gap()
        yield Written(move, typed, points)


def _take_points(scanner: Scanner) -> int | None:
    return int(found[1]) if (found := scanner.take(_COUNT)) else take_score(scanner)


def split_at_names(text: str, names: Sequence[str]) -> list[str]:
    """`pass, Bob: 31` is `pass,`, `Bob` and `31`: moves, and then a name and its moves for each further player."""
    if ":" not in text and "：" not in text:
        return [text]
    spellings = {form for name in names for form in (name, spell(name), f'"{name}"') if not re.fullmatch(HALF, form)}
    any_name = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return [part.strip() for part in re.split(rf"(?<=[ ,;.])({any_name}) ?[:：]", text, flags=re.IGNORECASE)]


def is_move(text: str) -> bool:
    return number_of_moves(text) > 0


def number_of_moves(text: str) -> int:
    """0 if the text is anything but moves."""
    for stage in (lambda: "bid", lambda: "trump", lambda: "play"):
        with suppress(NotationError):
            return len(list(islice(read_moves(text, stage), MOST_MOVES_A_HAND)))
    return 0
