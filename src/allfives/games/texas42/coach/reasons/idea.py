"""`Idea`: something that a player can use again, which tells a tile from its rival."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.reasons.speech import Speech


class Idea(ABC):
    """Each kind is a dataclass whose fields are the facts that its sentences state, so that a test can check them.

    A field named `here` is about the better tile, and one named `there` is about its rival.
    """

    kind: ClassVar[str]

    @classmethod
    @abstractmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        """The idea, if what is on the table shows it for `best` and not for `rival`."""

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        """Whether the forecasts show the effect that it claims. Unless a kind says otherwise, that is a later gain."""
        return odds.pays_later

    @abstractmethod
    def merit(self, say: Speech) -> str:
        """Sentences that say why the tile is better than its rival."""

    @abstractmethod
    def flaw(self, say: Speech) -> str:
        """A sentence that says what is wrong with the rival, and does not name the better tile."""


class ForTheTrick(Idea):
    """An idea whose effect is that the side takes this trick more often."""

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.trick)
