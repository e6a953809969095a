"""A level or an outside bot, choosing a seat's actions from the views of its table."""

import re
from contextlib import suppress
from random import Random

from allfives.arena.bots import COMMAND_PREFIX, EXIT_SECONDS, Bot
from allfives.core.errors import AllFivesError, KernelError
from allfives.core.game import GameType, Json
from allfives.core.players import UnknownLevelError
from allfives.core.requests import PROTOCOL


class Player:
    def __init__(self, game: GameType, bot: str, seed: int | None, timeout: float) -> None:
        """Returns once it is ready to play. `bot` is a level, or a command: with `cmd:`, a space, a dot or a slash."""
        self._bots = game.bots
        self._seeds = Random(seed)
        self._timeout = timeout
        self._level = bot
        self._program: Bot | None = None
        if bot.startswith(COMMAND_PREFIX) or re.search(r"[\s./\\]", bot.strip()):
            if re.search(r"allfives\W+bot\b", bot):
                with suppress(KernelError):  # so that compiling does not count against its time
                    game.kernel.prepare()
            self._program = Bot(bot.removeprefix(COMMAND_PREFIX))
            return
        try:
            level = self._bots.cpu(bot, None).level
        except UnknownLevelError as error:
            raise AllFivesError(f"{error}; for a program, write {COMMAND_PREFIX}COMMAND") from None
        if self._bots.levels[level].compiled:
            game.kernel.prepare()

    def action(self, view: Json) -> Json | None:
        """What the seat should send to /actions now, if anything."""
        if (offer := view.get("resign_offer")) and offer["seat"] != view["seat"]:
            return {"seq": view["seq"], "resign": True}
        if view["phase"] == "between-hands":
            return None if view["seats"][view["seat"]]["ready"] else {"ready": view["hand_number"] + 1}
        action = self._bots.table_call(view) or (self._move(view) if view["legal"] else None)
        return action and {"seq": view["seq"], **action}

    def close(self) -> None:
        if self._program:
            self._program.stop(EXIT_SECONDS)

    def _move(self, view: Json) -> Json:
        if "laid" in view.get("opening", ()):
            raise AllFivesError("this hand began from a position, which the bot protocol cannot describe")
        # A table's view has every field of a request. Going through the game's own view leaves the others out.
        seen = self._bots.view_of({**view, "protocol": PROTOCOL})
        seed = self._seeds.getrandbits(53)  # JavaScript and other JSON readers keep only 53 bits of an integer
        if self._program:
            return self._bots.table_action(seen, self._program.choose(seen, seed, self._timeout))
        return self._bots.table_action(seen, self._bots.cpu(self._level, seed).choose(seen))
