"""Estimates how long a beginner takes over the first part of Texas 42's lessons, from its words, taps and plays.

Run `python -m benchmarks.lesson_time`. It is a model: no person was timed.
"""

from dataclasses import astuple, dataclass
from statistics import mean

from allfives.games.texas42.coach.lessons import first_bid
from allfives.games.texas42.coach.lessons.views import Texas42LessonStep, lesson_json

THINKING_SECONDS = 6.0
"""To look at the tiles and decide, for each try."""
TAP_SECONDS = 1.2
PLAY_SECONDS = 0.9
"""For each move that is played out before a step can be answered."""


@dataclass(frozen=True)
class Effort:
    words: float = 0
    taps: float = 0
    tries: float = 0
    plays: float = 0

    def __add__(self, other: "Effort") -> "Effort":
        return Effort(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    def seconds(self, words_a_minute: float) -> float:
        acting = self.taps * TAP_SECONDS + self.tries * THINKING_SECONDS + self.plays * PLAY_SECONDS
        return 60 * self.words / words_a_minute + acting


def efforts(step: Texas42LessonStep) -> tuple[Effort, Effort]:
    """What a step takes if it is answered at once, and what one mistake adds: its reason, and the prompt read again."""
    right = [answer for answer in step["answers"] if answer["right"]]
    picks, position = step["ask"] == "pick", step["position"]
    misfits = position["misfits"]
    others = [answer["says"] for answer in step["answers"] if picks or not answer["right"]] or misfits.values()
    taps = len(right) + 1 if picks else 2 if step["ask"] == "move" and position["stage"] != "play" else 1
    plays = len(right[0].get("after", position)["history"]) - len(position["history"]) or 4 * (step["ask"] == "taker")
    prompt, praise = len(step["prompt"].split()), len(step.get("solution", right[0]["says"]).split())
    mistake = Effort(prompt + mean(len(says.split()) for says in others), taps + 1, 1, plays)
    return Effort(prompt + praise, taps + 1, 1, plays), mistake


def totals() -> tuple[Effort, Effort]:
    each = [efforts(step) for id in first_bid.LESSONS for step in lesson_json(id)["steps"]]
    return sum((clean for clean, _ in each), Effort()), sum((mistake for _, mistake in each), Effort())


def minutes(words_a_minute: float, wrong_share: float) -> float:
    """`wrong_share` is the share of steps that take a second try."""
    clean, mistakes = totals()
    return (clean.seconds(words_a_minute) + wrong_share * mistakes.seconds(words_a_minute)) / 60


def main() -> None:
    clean, _ = totals()
    print(
        f"{clean.tries:.0f} steps, {clean.words:.0f} words, {clean.taps:.0f} taps, {clean.plays:.0f} moves played out"
    )
    for speed in (200, 150):
        times = ", ".join(f"{minutes(speed, share):.1f} with {share:.0%} wrong" for share in (0, 0.25, 0.5))
        print(f"Minutes at {speed} words a minute: {times}")


if __name__ == "__main__":
    main()
