"""A CPU level as a bot: its reply to a request of any game."""

from allfives.core.errors import AllFivesError
from allfives.core.players import level_named
from allfives.core.requests import MAX_LINE, BadRequestError, check_protocol, field, parse_line
from allfives.games import GAMES, game_for


def check_level(level: str) -> str:
    """The name of a level that some game can play on this machine, or an error."""
    every_bots = [game.bots for game in GAMES.values()]
    name = level_named(level, {name: each for bots in every_bots for name, each in bots.levels.items()})
    return str(next(bots for bots in every_bots if name in bots.levels).cpu(name, None).level)


def answer(line: bytes, level: str | None, seed: int) -> dict[str, str]:
    """The reply to one request line: a play or an error.

    With no `level`, the strongest of the request's game plays. `seed` is used if the request has none.
    """
    try:
        if len(line.rstrip(b"\r\n")) > MAX_LINE:
            raise BadRequestError(f"a line is at most {MAX_LINE // 1024} KB")
        check_protocol(request := parse_line(line))
        game = game_for(field(request, "rules", str))
        view = game.bots.view_of(request)
        if request.get("seed") is not None:
            seed = field(request, "seed", int)
        return {"play": str(game.bots.cpu(level or list(game.levels)[-1], seed).choose(view))}
    except AllFivesError as error:
        return {"error": str(error)}
