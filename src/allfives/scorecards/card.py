"""A scorecard as an immutable value: the result of applying its events in order."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import add
from typing import NamedTuple, assert_never

from allfives import games
from allfives.core import tokens
from allfives.core.errors import TokenError, quote
from allfives.core.game import GameRules
from allfives.core.scorer import Carry, Scorer
from allfives.scorecards.events import (
    CODEC,
    Begun,
    CardEvent,
    Continued,
    Dated,
    Deleted,
    Erased,
    Moved,
    Renamed,
    Reopened,
    Wrote,
)


class Totals(NamedTuple):
    awards: tuple[Sequence[int], ...]
    """What each entry counts for, by side."""
    scores: tuple[int, ...]
    winner: int | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Card:
    id: str
    begun: Begun = field(repr=False)
    rules: GameRules
    sides: Sequence[str]
    """The names. An evening goes by those of its first card."""
    seq: int = 1
    """How many events it has had."""
    entries: Mapping[str, Wrote] = field(default_factory=dict)
    """By key, in the order in which they count."""
    erased: Set[str] = frozenset()
    ops: Set[str] = frozenset()
    next: str | None = None
    date: str | None = None
    is_deleted: bool = False
    changed_at: Sequence[int] = (0,)
    """For each event, the place in `entries` that it changed, or their number if it changed none."""

    @staticmethod
    def new(card_id: str, begun: CardEvent) -> "Card":
        if not isinstance(begun, Begun):
            raise TypeError("a card must be begun first")
        if (preset := begun.rules.partition(" ")[0]) not in games.GAMES:
            raise CODEC.from_newer_release(f"preset {quote(preset)}")
        return Card(id=card_id, begun=begun, rules=games.parse_rules(begun.rules, begun.players), sides=begun.sides)

    @property
    def first_id(self) -> str:
        """The id of the evening's first card."""
        return self.begun.earlier[0] if self.begun.earlier else self.id

    @property
    def is_blank(self) -> bool:
        return not self.entries and self.next is None

    @property
    def scorer(self) -> Scorer:
        return games.GAMES[self.rules.preset].scorer

    @cached_property
    def totals(self) -> Totals:
        """Added up from the first entry each time, so a correction anywhere can change who has won."""
        nothing = (0,) * self.rules.sides
        rules, scorer, scores, winner = self.rules, self.scorer, nothing, None
        awards: list[Sequence[int]] = []
        for entry in self.entries.values():
            awards.append(scorer.awards(rules, scores, entry) if winner is None else nothing)
            if winner is None:
                scores = tuple(map(add, scores, awards[-1]))
                winner = scorer.winner(rules, scores, entry)
        return Totals(tuple(awards), scores, winner)

    @cached_property
    def carry(self) -> Carry:
        return self.scorer.carry(list(self.entries.values()))

    def check_token(self, token: str | None) -> None:
        if token is None:
            raise TokenError("no_token", "Changing a scorecard needs its token.")
        digests = token.card_digests if isinstance(token, tokens.ProfileToken) else {tokens.digest(token)}
        if self.begun.digest not in digests:
            raise TokenError("wrong_token", "That token is not for this scorecard.")

    def after(self, events: Sequence[CardEvent]) -> "Card":
        entries, erased, ops = dict(self.entries), set(self.erased), set(self.ops)
        card, changed_at = self, list(self.changed_at)
        for event in events:
            key = event.key if isinstance(event, Wrote | Erased) else None
            changed_at.append(list(entries).index(key) if key in entries else len(entries))
            if isinstance(event, Wrote | Reopened | Renamed) and event.op is not None:
                ops.add(event.op)
            match event:
                case Wrote():
                    if not 0 <= event.side < self.rules.sides:
                        raise ValueError("an entry is for one of the card's sides")
                    entries[event.key] = event
                case Moved(key, before):
                    keys = list(entries)
                    changed_at[-1] = min(keys.index(key), keys.index(before))
                    keys.remove(key)
                    keys.insert(keys.index(before), key)
                    entries = {each: entries[each] for each in keys}
                case Erased(key):
                    entries.pop(key, None)
                    erased.add(key)
                case Dated(date):
                    card = replace(card, date=date)
                case Continued(card_id):
                    card = replace(card, next=card_id)
                case Reopened():
                    card = replace(card, next=None)
                case Renamed(sides):
                    card = replace(card, sides=sides)
                case Deleted():
                    card = replace(card, is_deleted=True)
                case Begun():
                    raise ValueError("a card is begun only once")
                case _:
                    assert_never(event)
        return replace(card, seq=self.seq + len(events), entries=entries, erased=erased, ops=ops, changed_at=changed_at)
