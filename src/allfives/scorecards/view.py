"""A scorecard in JSON."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired

from allfives import games
from allfives.core.scorer import Carry, Facts
from allfives.core.shapes import RulesInForce, Shape
from allfives.scorecards.card import Card
from allfives.scorecards.events import Led, Settled, Wrote


class Standing(NamedTuple):
    """A card, and what the evening's earlier cards add to it."""

    card: Card
    seq: int
    """The events of all those cards together, so it rises whenever the tally can have changed."""
    tally: tuple[int, ...]
    sides: Sequence[str] = ()
    """The evening's names, if they may differ from the card's."""
    withdrawn: bool = False
    carries: tuple[Carry, ...] = ()
    """Those of the earlier cards. The facts themselves are not kept, as a standing is the key of a cache."""

    @property
    def facts_before(self) -> Facts | None:
        """Those that the card before it ends with."""
        facts = None
        for carry in self.carries:
            facts = carry(facts)
        return facts


class HandEnding(Shape):
    left: list[int]
    """The pips left with each seat."""
    out: int | None
    """The seat that went out, or null for a block."""
    led: NotRequired[int]
    """The seat that led the hand, if the entry said so."""


class ScorecardEntry(Shape):
    key: str
    side: int
    points: int
    """As entered, or the pips rounded. With pegging they are holes, like `awarded` and the scores."""
    awarded: int
    """What counts: 0 if it was too small to get in, or came after the game was won."""
    pips: int | None
    ends_hand: bool
    note: str
    ending: HandEnding | None
    facts: NotRequired[Facts]
    """What happened, if the entry was made of that: in Texas 42, who bid what."""
    awards: NotRequired[list[int]]
    """With `facts`: what counts, by side, as one hand can pay both."""


class Scorecard(RulesInForce):
    id: str
    seq: int
    """Rises with every change to this card, or to an earlier one of the evening."""
    sides: list[str]
    scores: list[int]
    winner: int | None
    facts: NotRequired[Facts]
    """What the entries tell besides the scores. In Texas 42, `shaker` is the seat that shakes next."""
    facts_before: NotRequired[Facts]
    """The `facts` of the evening's card before this one, from which this one goes on."""
    entries: list[ScorecardEntry]
    entries_from: NotRequired[int]
    """Only in answer to `since`: the client keeps this many of its entries, and `entries` follow them."""
    tally: list[int]
    """By side, the games won in the evening, up to and including this one."""
    next: str | None
    """The evening's next card."""
    earlier: list[str]
    """The evening's cards before this one, in order."""
    withdrawn: bool
    """Whether the card before this one has taken back its `next`."""


def card_json(standing: Standing, since: int | None = None) -> Scorecard:
    """With `since`, it leaves out the entries that a client which has that `seq` already knows."""
    card, totals = standing.card, standing.card.totals
    entries = list(card.entries.values())
    facts_before = standing.facts_before
    facts = card.carry(facts_before)
    first = 0 if since is None else _unchanged_entries(standing, since)
    shown: Scorecard = {
        "id": card.id,
        "seq": standing.seq,
        "sides": list(standing.sides or card.sides),
        **games.rules_json(card.rules),
        "scores": list(totals.scores),
        "winner": totals.winner,
        "facts": facts or {},
        "facts_before": facts_before or {},
        "entries": list(map(_entry, entries[first:], totals.awards[first:])),
        "entries_from": first,
        "tally": list(standing.tally),
        "next": card.next,
        "earlier": card.begun.earlier,
        "withdrawn": standing.withdrawn,
    }
    if since is None:
        del shown["entries_from"]
    if facts is None:
        del shown["facts"]
    if facts_before is None:
        del shown["facts_before"]
    return shown


def _entry(entry: Wrote, awards: Sequence[int]) -> ScorecardEntry:
    shown: ScorecardEntry = {
        "key": entry.key,
        "side": entry.side,
        "points": entry.points,
        "awarded": awards[entry.side],
        "pips": entry.pips,
        "ends_hand": entry.ends_hand,
        "note": entry.note,
        "ending": _ending(entry),
    }
    if entry.facts is not None:
        shown["facts"], shown["awards"] = entry.facts, list(awards)
    return shown


def _ending(entry: Wrote) -> HandEnding | None:
    if not isinstance(entry, Settled):
        return None
    ending: HandEnding = {"left": entry.left, "out": entry.out}
    if isinstance(entry, Led):
        ending["led"] = entry.led
    return ending


def _unchanged_entries(standing: Standing, since: int) -> int:
    """Some of the events since may have been an earlier card's. Counting them as this card's only sends more."""
    card, events = standing.card, standing.seq - since
    if events == 0:
        return len(card.entries)
    return min(card.changed_at[-events:]) if events > 0 else 0
