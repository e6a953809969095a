"""What the worker calls as Python starts: `import_all` before it takes a snapshot of memory, and `new_host` after."""

import gc
import random
from collections.abc import Callable
from typing import Any

from allfives.core.game import GameType
from allfives.games import DEFAULT_GAME
from allfives.local.host import Host
from allfives.native.pace import Pace

_CPU_SECONDS = 2.0


def import_all() -> None:
    """Import all but the other games, which a device may never download."""
    import_game(DEFAULT_GAME)
    Host()  # which leaves its routes' patterns in the cache of `re`
    gc.collect()
    gc.freeze()  # so that no collection has to go through the modules again


def import_game(game: GameType) -> None:
    """Import what is otherwise imported at first use. The site holds only the standard modules that this loads."""
    game.start(game.parse_rules(next(iter(game.presets)), None))
    if game.load_coach:
        game.coach().import_all()
    if game.load_advisor:
        game.advisor()


def new_host() -> Callable[[str, Any], str]:
    random.seed()  # or every start from one snapshot would draw the same numbers
    Pace.limit = _CPU_SECONDS
    host = Host()

    def answer(message: str, file: Any = None) -> str:
        """`file` is a JavaScript ArrayBuffer."""
        return host.answer(message, None if file is None else file.to_bytes())

    return answer
