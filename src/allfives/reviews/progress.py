"""Working out a review a little at a time, so that its host can do other things in between."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice

from allfives.core.entries import SERVER, Entry
from allfives.core.game import GameRecord, Json
from allfives.games import GAMES
from allfives.reviews import runs
from allfives.reviews.events import FOUND_CODEC, Edition, Found, Later, Odds, events_in
from allfives.reviews.view import with_short_names

TURN_SECONDS = 0.25


class Progress:
    """A review under way. It goes on from `stored`, the entries after the record.

    With `redo`, it begins again if they are a finished review by another version of the coach.
    """

    def __init__(self, record: GameRecord, stored: Sequence[Entry], redo: bool = False, where: str = SERVER) -> None:
        found = runs.last_run(stored, where)
        if redo and runs.is_done(record, found) and runs.place_to_start(record, stored, redo, where) is None:
            found = []
        self.record = record
        self.entries = 1 + len(stored)
        self.hand = 1 + sum(some.ends_hand for some in found)
        self._has_begun = bool(found)
        self._already_stored = sum(len(some.findings) for some in found if some.hand == self.hand)
        self._findings: Iterator[Json] | None = None

    def take_turn(self) -> list[Entry]:
        """What to store next. A run's `Edition` goes with its first findings, so a coach that fails stores nothing."""
        found = self._find_more()
        events: list[Later] = [] if self._has_begun else [Edition(runs.edition_for(self.record))]
        if runs.is_done(self.record, [found]) and (odds := GAMES[self.record.rules.preset].coach().odds(self.record)):
            events.append(Odds(odds))
        return list(map(FOUND_CODEC.encode, [*events, found]))

    def note_stored(self, entries: Sequence[Entry]) -> None:
        self.entries += len(entries)
        self._has_begun = True
        if any(isinstance(event, Found) and event.ends_hand for event in events_in(entries)):
            self.hand, self._already_stored, self._findings = self.hand + 1, 0, None

    def _find_more(self) -> Found:
        """The next findings of the present hand: at least one, and then as many as fit in a turn."""
        if self._findings is None:
            coach = GAMES[self.record.rules.preset].coach()
            in_hand = coach.findings(with_short_names(self.record), self.hand)
            self._findings = islice(in_hand, self._already_stored, None)
        findings, stop_at = [], time.monotonic() + TURN_SECONDS
        for finding in self._findings:
            findings.append(finding)
            if time.monotonic() >= stop_at:
                return Found(self.hand, findings, ends_hand=False)
        return Found(self.hand, findings, ends_hand=True)
