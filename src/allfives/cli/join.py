"""`allfives join`: seat a bot at a table on a server."""

import re
import signal
import sys
from contextlib import closing
from typing import Annotated

import typer

from allfives.cli.common import SeedOption, print_error, printable, printing
from allfives.core import tokens
from allfives.core.errors import AllFivesError
from allfives.core.game import Json
from allfives.games import GAMES, parse_rules

_INTERRUPTED = 130


def join(
    url: Annotated[str, typer.Argument(help="The table's link.")],
    bot: Annotated[str, typer.Option(metavar="LEVEL_OR_CMD", help='A level, a yardstick, or "cmd:COMMAND".')],
    name: Annotated[str, typer.Option(help="The name that the table shows.")] = "Bot",
    seat: Annotated[int | None, typer.Option(min=0, max=3, help="From 0. Default: the first that is open.")] = None,
    timeout: Annotated[float, typer.Option(min=0.01, max=86_400, help="Seconds that a bot has for a reply.")] = 20,
    seed: SeedOption = None,
    token: Annotated[
        str | None, typer.Option(envvar="ALLFIVES_SEAT_TOKEN", help="The seat's token, to take it again later.")
    ] = None,
) -> None:
    """Seat a bot at a table, labelled as one, and play to the end of the game."""
    from allfives.arena.remote.connection import Connection
    from allfives.arena.remote.link import read_link
    from allfives.arena.remote.player import Player
    from allfives.arena.remote.seat import Seat

    if token is not None and not re.fullmatch(r"[\w-]{32,64}", token, re.ASCII):
        raise typer.BadParameter("it has 32 to 64 letters, digits, hyphens and underscores", param_hint="--token")
    with closing(Connection(read_link(url), token or tokens.new_token())) as connection:
        own = Seat(connection, _report)
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            view = own.look()
            if view["phase"] == "over" and not token:
                raise AllFivesError("the game at that table is over")
            game = GAMES[parse_rules(view["rules"], len(view["seats"])).preset]
            with closing(Player(game, bot, seed, timeout)) as player:
                own.sit(name, seat)
                own.play(player, _Commentary().show)
        except (AllFivesError, KeyboardInterrupt, typer.Exit) as error:
            if isinstance(error, AllFivesError):
                print_error(str(error))
            if still_seated := own.leave():
                _report(f"{still_seated} To take the seat again, add --token={connection.token}")
            raise typer.Exit(_INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1) from None
        finally:
            signal.signal(signal.SIGTERM, before)


def _report(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr, flush=True)


class _Commentary:
    """Prints a line on sitting down, on each new hand, and at the end."""

    def __init__(self) -> None:
        self._hand: int | None = None

    def show(self, view: Json) -> None:
        lines = []
        if self._hand is None:
            waiting = " Waiting for the other seats to be taken." if view["phase"] == "waiting" else ""
            name = view["seats"][view["seat"]]["name"]
            lines.append(f"{name} has seat {view['seat']} in a game of {view['title']}.{waiting}")
        if view["phase"] == "over":
            endings = {"resigned": " by resignation", "abandoned": ", as the game was abandoned"}
            how = endings.get(view.get("ended_by", ""))
            lines.append(f"{_side(view, view['winner'])} won{how or ''}. {_scores(view)}")
        elif view["hand_number"] not in (0, self._hand):
            lines.append(f"Hand {view['hand_number']}. {_scores(view)}")
        self._hand = view["hand_number"]
        with printing():
            for line in lines:
                print(printable(line))


def _side(view: Json, side: int) -> str:
    return " and ".join(seat["name"] for seat in view["seats"] if seat["side"] == side)


def _scores(view: Json) -> str:
    return ", ".join(f"{_side(view, side)}: {score}" for side, score in enumerate(view["scores"]))
