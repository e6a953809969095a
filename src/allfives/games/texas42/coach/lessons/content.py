"""Every lesson, in the order to take them.

A browser stores how many steps of each lesson are done. So never add a step to a released lesson: add a lesson.
"""

from allfives.games.texas42.coach.lessons import first_bid, further
from allfives.games.texas42.coach.lessons.steps import Part

LESSONS = first_bid.LESSONS | further.LESSONS


def untaught(id: str, at: int) -> list[Part]:
    """What the table hides in a lesson's step, counted from 0, because only a later step teaches it."""
    steps = [step for lesson in [*LESSONS.values()][[*LESSONS].index(id) :] for step in lesson.steps]
    return [part for step in steps[at + 1 :] for part in step.teaches]
