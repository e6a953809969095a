"""A puzzle's sentences: why the answer is right, and what goes wrong with each other play. This step is quick."""

from allfives import Play, View
from allfives.core.puzzles import Difficulty
from allfives.games.fives.coach import reasons
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.trends import Trend
from allfives.games.fives.rules.layout import equal_plays
from scripts.puzzles.fives.candidates import Candidate, is_about

_WORTH_LESS = {
    "go-out": "With {} you win the hand more often, but the game less often.",
    "partner": "After {} your partner scores more, but not enough to make up for it.",
}
"""What tempts, for the themes that often show only in the forecasts and not in a fact on the table."""


def can_word(candidate: Candidate, theme: str) -> bool:
    """Whether the coach explains the position by an idea of this theme, and not by statistics alone.

    Two themes are let off that, if they are the play's largest merit. Any idea may be the means of winning the hand.
    And what a partner will score depends on the play in between, so often only a figure can show it.
    """
    if theme not in candidate.themes:
        return False
    reason, is_largest = _reason(candidate, theme), theme == next(iter(candidate.themes))
    if candidate.sort == "take":
        return is_about(reason.rival_facts, theme) or (is_largest and theme in _WORTH_LESS)
    if isinstance(reason.facts[0], Trend):
        return is_largest and reason.theme == theme == "partner"
    return reason.theme == theme or (is_largest and theme == "go-out")


def puzzle_of(candidate: Candidate, theme: str, difficulty: Difficulty) -> catalog.Puzzle:
    view, answer = candidate.view, candidate.answer
    return catalog.Puzzle(
        id=candidate.id,
        theme=theme,
        difficulty=difficulty,
        seating=catalog.seating_of(view.rules),
        position=candidate.position,
        answers=list(map(str, equal_plays(view.layout, answer))),
        options=candidate.options,
        why=_why(candidate, theme),
        why_not=why_not(view, answer),
    )


def why_not(view: View, answer: Play) -> dict[str, str]:
    """What goes wrong with each choice but `answer`."""
    names = catalog.compass_names(view)
    return {str(play): reasons.what_goes_wrong(view, play, answer, names) for play in view.choices if play != answer}


def _why(candidate: Candidate, theme: str) -> str:
    reason = _reason(candidate, theme)
    if theme == "partner" and isinstance(reason.facts[0], Trend) and (idea := _any_idea(candidate, theme)):
        here, there = reason.facts[0].here, reason.facts[0].there
        return f"{idea.sentence} Your partner also scores more: {here:.1f} points on average, against {there:.1f}."
    if theme not in _WORTH_LESS or theme not in candidate.themes or is_about(reason.rival_facts, theme):
        return reason.sentence
    if candidate.sort == "take":
        rival = reasons.short_name(candidate.view, candidate.themes[theme].rival)
        return f"{reason.sentence} {_WORTH_LESS[theme].format(rival)}"
    says_so = theme in (reason.theme, "partner") or isinstance(reason.facts[-1], Trend)
    return reason.sentence if says_so else f"{reason.sentence} You win the hand more often this way."


def _any_idea(candidate: Candidate, theme: str) -> reasons.Reason | None:
    """An idea from the table that the forecasts bear out, where the theme's own effect shows only as a figure."""
    view, answer, names = candidate.view, candidate.answer, catalog.compass_names(candidate.view)
    rival = candidate.themes[theme].rival if theme in candidate.themes else candidate.usual_rival
    found = (reasons.explain(view, answer, rival, names, theme=each) for each in ("keep-a-play", "block", "deny"))
    return next((each for each in found if isinstance(each.facts[0], Idea) and not each.facts[0].is_slight), None)


def _reason(candidate: Candidate, theme: str) -> reasons.Reason:
    view, answer, names = candidate.view, candidate.answer, catalog.compass_names(candidate.view)
    rival = candidate.themes[theme].rival if theme in candidate.themes else candidate.usual_rival
    if candidate.sort == "take":
        return reasons.explain(view, answer, rival, names, tempts=theme)
    reason = reasons.explain(view, answer, rival, names, theme=theme)
    is_a_figure = isinstance(reason.facts[0], Trend)
    return reasons.explain(view, answer, rival, names) if is_a_figure and theme != "partner" else reason
