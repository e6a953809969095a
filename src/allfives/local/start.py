"""What the worker calls as Python starts: `import_all` before it takes a snapshot of memory, and `new_host` after."""

import gc
import random
from collections.abc import Callable
from typing import Any

from allfives.games import GAMES
from allfives.local.host import Host
from allfives.native.pace import PACE

_CPU_SECONDS = 2.0


def import_all() -> None:
    """Import what is otherwise imported at first use. The site holds only the standard modules that this loads."""
    for game in set(GAMES.values()):
        game.start(game.parse_rules(next(iter(game.presets)), None))
        if game.load_coach:
            game.coach().import_all()
        if game.load_advisor:
            game.advisor()
    Host()  # which leaves its routes' patterns in the cache of `re`
    gc.collect()
    gc.freeze()  # so that no collection has to go through the modules again


def new_host() -> Callable[[str, Any], str]:
    random.seed()  # or every start from one snapshot would draw the same numbers
    PACE.limit = _CPU_SECONDS
    host = Host()

    def answer(message: str, file: Any = None) -> str:
        """`file` is a JavaScript ArrayBuffer."""
        return host.answer(message, None if file is None else file.to_bytes())

    return answer
