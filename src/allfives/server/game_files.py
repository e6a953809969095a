"""Which game a file of the web app or of the engine belongs to. A browser downloads a game's files on first use."""

import re

from allfives.games import LISTINGS


def game_of(path: str) -> str | None:
    """The game whose folder is a part of `path`, or of its file's name. None for a file that every browser downloads.

    The default game's files are of that kind, since Home starts it in one tap.
    """
    parts = re.split(r"[/.]", path)
    return next((game.folder for game in LISTINGS[1:] if game.folder in parts), None)
