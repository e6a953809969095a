"""A puzzle's sentences: why the answer is right, and what goes wrong with each other move. This step is quick."""

from allfives.core.puzzles import Difficulty, names_around
from allfives.core.tiles import Tile
from allfives.games.texas42.coach import reasons
from allfives.games.texas42.coach.bidding import trump_table
from allfives.games.texas42.coach.puzzles import catalog
from scripts.puzzles.texas42.candidates import Candidate

_SEED = 0


def idea_of(candidate: Candidate) -> str | None:
    """The kind of idea that explains a tile, or None if the coach has only a figure. For a bid, whose it would top."""
    view, answer, rival = candidate.view, candidate.answer, candidate.rival
    if isinstance(answer, Tile) and isinstance(rival, Tile):
        kind = reasons.explain(view, _names(candidate), answer, rival, _SEED).kind
        return None if kind in ("statistic", "equal") else kind
    if view.stage == "trump":
        return str(answer)
    whose = "nobody" if view.bidder is None else "partner" if (view.bidder - (view.seat or 0)) % 2 == 0 else "opponent"
    return f"{answer} over {whose}"


def puzzle_of(candidate: Candidate, difficulty: Difficulty) -> catalog.Puzzle:
    view, answer, names = candidate.view, candidate.answer, _names(candidate)
    wrong = [move for move in view.legal if str(move) not in candidate.answers]
    return catalog.Puzzle(
        id=candidate.id,
        part=catalog.part_of(view),
        theme=candidate.question.theme,
        difficulty=difficulty,
        position=candidate.position,
        answers=candidate.answers,
        options=candidate.options,
        why=reasons.why(view, names, answer, candidate.rival, _SEED),
        why_not={str(move): reasons.what_goes_wrong(view, names, move, answer, _SEED) for move in wrong},
        trumps=None if view.stage == "play" else trump_table(view, answer),
    )


def _names(candidate: Candidate) -> list[str]:
    return names_around(candidate.position["seat"], 4)
