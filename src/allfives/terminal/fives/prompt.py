"""Reading the play that is typed at the prompt."""

import re
from collections.abc import Sequence

from allfives.core.errors import IllegalPlayError, NotationError, quote
from allfives.games.fives.rules import Play, View, last_play
from allfives.games.fives.rules.notation import is_pass


def read_play(typed: str, choices: Sequence[Play], view: View) -> Play:
    """Parse a typed play: either its number among `choices`, or its notation."""
    numbers = {str(number): play for number, play in enumerate(choices, 1)}
    if play := numbers.get(typed.rstrip(".)")):
        return play
    advice = f"choose {'1' if len(choices) == 1 else f'from 1 to {len(choices)}'}, or type help"
    if is_pass(typed) or typed.lower() in ("draw", "draws"):
        raise IllegalPlayError(f"you can play, so you must; {advice}")
    if re.fullmatch("[0-9]?", typed):
        raise NotationError(advice)
    if typed.isalpha():
        raise NotationError(f"{quote(typed)} is not a play; {advice}")
    play = Play.parse(typed)
    if play.tile not in view.hand:
        raise IllegalPlayError(f"you do not hold {play.tile}; {advice}")
    # The layout reads the text again, since `Play` drops a direction such as `left`.
    return last_play(view.layout.lay(typed))
