"""What a new table can be, in JSON."""

from allfives.core.game import GameType, Options
from allfives.core.shapes import Shape
from allfives.games import GAMES


class Preset(Shape):
    name: str
    title: str
    summary: str
    options: dict[str, Options]
    """By the number of players."""


class Level(Shape):
    name: str
    summary: str


class GameSetup(Shape):
    name: str
    """As in a view's `game`."""
    presets: list[Preset]
    levels: list[Level]
    """Weakest first."""


class Setup(Shape):
    """What a new table can be. `presets` and `levels` are those of All Fives."""

    presets: list[Preset]
    levels: list[Level]
    """Weakest first."""
    games: list[GameSetup]
    """Every game, All Fives first."""


def setup_json() -> Setup:
    games = [_game(game) for game in dict.fromkeys(GAMES.values())]
    return {"presets": games[0]["presets"], "levels": games[0]["levels"], "games": games}


def _game(game: GameType) -> GameSetup:
    return {
        "name": game.name,
        "presets": [_preset(game, name) for name in game.presets],
        "levels": [{"name": name, "summary": level.summary} for name, level in game.playable_levels().items()],
    }


def _preset(game: GameType, name: str) -> Preset:
    preset = game.presets[name]
    options = {str(players): game.parse_rules(name, players).options for players in game.players_of(name)}
    return {"name": name, "title": preset.title, "summary": preset.summary, "options": options}
