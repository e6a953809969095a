"""Texas 42's observation and actions, as `allfives.batch` offers those of All Fives. See docs/research.md."""

from allfives.games.texas42.players.encoding import (
    ACTIONS,
    FIELDS,
    OBSERVATION_SIZE,
    action_mask,
    action_of,
    observe,
    play_of,
)

__all__ = ["ACTIONS", "FIELDS", "OBSERVATION_SIZE", "action_mask", "action_of", "observe", "play_of"]
