"""A position with a sure answer, and the themes that it could be a puzzle on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from allfives import Play, View
from allfives.core.review.findings import Option
from allfives.games.fives.coach import hints, reasons
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.players.requests import view_of
from scripts.puzzles.fives.merits import Merits, forecasts_of, merits, sort_of

MOST_A_TEMPTING_PLAY_LOSES = 0.15
"""A play that loses more is a giveaway, whatever can be said for it."""
CLEAR_MERIT = 1.25
"""A new puzzle's merit must be this large, so that it does not come from the luck of the sampled deals."""


class Contrast(NamedTuple):
    """The play that the answer is explained against, and the size of the merit that the theme is about."""

    rival: Play
    size: float


@dataclass(frozen=True)
class Candidate:
    id: str
    position: dict[str, Any]
    options: list[Option]

    @staticmethod
    def of(fields: Mapping[str, Any]) -> "Candidate":
        return Candidate(fields["id"], fields["position"], fields["options"])

    @cached_property
    def view(self) -> View:
        return view_of(self.position)

    @cached_property
    def losses(self) -> dict[Play, float]:
        """The chance to win that each wrong play gives up, least first."""
        best, *others = self.options
        return {Play.parse(each["play"]): best["chance"] - each["chance"] for each in others}

    @property
    def answer(self) -> Play:
        return Play.parse(self.options[0]["play"])

    @cached_property
    def sort(self) -> str:
        return sort_of(self.view, self.answer)

    @property
    def usual_rival(self) -> Play:
        return hints.highest_scoring(self.view, list(self.losses))

    @cached_property
    def themes(self) -> dict[str, Contrast]:
        """Clearest first. If the answer alone scores most, they are what tempts in other plays. If not, its merits."""
        view, answer = self.view, self.answer
        if self.sort == "take":
            by_rival = self.temptations()
        else:
            rival = self.usual_rival
            by_rival = {rival: merits(view, answer, rival, forecasts_of(view, (answer, rival)))}
        themes: dict[str, Contrast] = {}
        for rival, sizes in by_rival.items():
            for theme, size in sizes.items():
                # A side effect of a much larger merit is not what the play is about.
                if size >= 0.4 * max(sizes.values()):
                    themes.setdefault(theme, Contrast(rival, size))
        if self.sort != "take" and view.history:
            # `merits` does not measure being rid of a double, or opening a partner's suit. The coach knows of both.
            main = reasons.explain(view, answer, self.usual_rival, catalog.compass_names(view)).theme
            if main in ("shed", "partner"):
                themes.setdefault(main, Contrast(self.usual_rival, CLEAR_MERIT))
        return dict(sorted(themes.items(), key=lambda item: -item[1].size))

    def temptations(self, seed: int = 0) -> dict[Play, Merits]:
        """For each wrong play that is no giveaway, the ways in which it does better than the answer."""
        view, answer = self.view, self.answer
        rivals = [play for play, loss in self.losses.items() if loss <= MOST_A_TEMPTING_PLAY_LOSES]
        forecasts = forecasts_of(view, (answer, *rivals), seed=seed)
        found = {rival: merits(view, rival, answer, forecasts) for rival in rivals}
        for rival, sizes in found.items():
            if rival.tile.is_double and not answer.tile.is_double:
                sizes.setdefault("shed", CLEAR_MERIT)
            if view.rules.teams and "partner" not in sizes:
                reason = reasons.explain(view, answer, rival, catalog.compass_names(view))
                sizes |= {"partner": CLEAR_MERIT} if is_about(reason.rival_facts, "partner") else {}
        return found


def is_about(facts: Iterable[object], theme: str) -> bool:
    return any(isinstance(fact, Idea) and fact.theme == theme for fact in facts)
