"""All that can happen to a scorecard, as it is stored. See `core/entries.py` before changing one."""

from dataclasses import dataclass

from allfives.core.entries import Codec, Entry
from allfives.core.scorer import Facts
from allfives.core.stored_rules import is_for_first_release

VERSION = 1


@dataclass(frozen=True)
class Begun:
    rules: str  # as `stored_rules` writes them
    players: int
    sides: list[str]
    digest: str
    earlier: list[str]  # the ids of the evening's cards before this one


@dataclass(frozen=True)
class Wrote:
    """A new entry, or a correction of the one with this key."""

    key: str
    side: int
    points: int
    pips: int | None
    ends_hand: bool
    note: str
    op: str | None  # the client's id for this one change

    @property
    def facts(self) -> Facts | None:
        return None


@dataclass(frozen=True)
class Described(Wrote):
    """An entry whose side and points were worked out from what happened, such as who bid what."""

    described: Facts

    @property
    def facts(self) -> Facts:
        return self.described


@dataclass(frozen=True)
class Settled(Wrote):
    """An entry that ends a hand, with what it was worked out from."""

    left: list[int]  # each seat's pips
    out: int | None  # the seat that went out; None for a block


@dataclass(frozen=True)
class Led(Settled):
    """An entry that ends a hand, and also says who led it."""

    led: int


@dataclass(frozen=True)
class Moved:
    key: str
    before: str


@dataclass(frozen=True)
class Erased:
    key: str


@dataclass(frozen=True)
class Dated:
    date: str  # the scorer's own day, as YYYY-MM-DD


@dataclass(frozen=True)
class Continued:
    card_id: str


@dataclass(frozen=True)
class Reopened:
    """Takes back `Continued`."""

    op: str | None


@dataclass(frozen=True)
class Renamed:
    """Stored with an evening's first card, and holds for all its cards."""

    sides: list[str]
    op: str | None


@dataclass(frozen=True)
class Deleted:
    """Stored with an evening's first card, and holds for all its cards."""


CardEvent = Begun | Wrote | Moved | Erased | Dated | Continued | Reopened | Renamed | Deleted

_BEGUN_WITH_LATER_RULES = "begun-2"
"""The first release would call a card with such rules damaged. It calls this kind newer."""
_CLASSES: dict[str, type[CardEvent]] = {
    _BEGUN_WITH_LATER_RULES: Begun,
    "begun": Begun,
    "wrote": Wrote,
    "settled": Settled,
    "moved": Moved,
    "erased": Erased,
    "dated": Dated,
    "continued": Continued,
    "reopened": Reopened,
    "renamed": Renamed,
    "deleted": Deleted,
    "led": Led,
    "described": Described,
}
CODEC = Codec("scorecard", VERSION, _CLASSES)
decode = CODEC.decode


def encode(event: CardEvent) -> Entry:
    entry = CODEC.encode(event)
    has_later_rules = isinstance(event, Begun) and not is_for_first_release(event.rules)
    return entry._replace(kind=_BEGUN_WITH_LATER_RULES) if has_later_rules else entry


def stream_of(card_id: str) -> str:
    return f"card:{card_id}"
