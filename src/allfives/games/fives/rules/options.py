"""`Rules`: the house-rule options, the presets, and their notation (`five-up teams=yes target=150`)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from allfives import games
from allfives.core.errors import RulesError
from allfives.core.game import Options
from allfives.core.options import RulesNotation, UnknownPresetError, check_value, written
from allfives.core.tiles import TILES, Tile

_YES_OR_NO = ("teams", "draw", "pegging")
_VALUES: dict[str, Sequence[str] | range] = {
    "teams": ("no", "yes"),
    "hand_size": range(3, 15),
    "target": range(5, 1001),
    "spinners": ("first", "none", "all"),
    "spinner_ends": ("idle", "count"),
    "draw": ("yes", "no"),
    "reserve": range(3),
    "get_in": range(0, 21, 5),
    "blocked": ("difference", "total"),
    "rounding": ("sum", "each"),
    "finish": ("at-once", "hand-end"),
    "claims": ("auto", "muggins"),
    "first_lead": ("heaviest", "lot"),
    "next_lead": ("winner", "domino", "rotate"),
    "pegging": ("no", "yes"),
}
"""Each option's allowed values. The first is the default, unless `_preset_options` sets another."""
PRESETS = ("all-fives", "five-up", "muggins", "cutthroat", "bones", "partners")
PEGGED_TARGET = 61
"""Once round a cribbage board."""
_NOTATION = RulesNotation(
    presets=PRESETS,
    values=_VALUES,
    two_words=re.compile(r"\b(?:hand\s+(?:size|end)|spinner\s+ends|get\s+in|at\s+once|(?:first|next)\s+lead)\b", re.I),
    examples=("target=150", "pegging=yes"),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option of a game, and its number of players. Make one with `Rules.parse`."""

    players: int
    teams: bool
    hand_size: int
    target: int
    spinners: Literal["first", "none", "all"]
    spinner_ends: Literal["idle", "count"]
    draw: bool
    reserve: int
    get_in: int
    blocked: Literal["difference", "total"]
    rounding: Literal["sum", "each"]
    finish: Literal["at-once", "hand-end"]
    claims: Literal["auto", "muggins"]
    first_lead: Literal["heaviest", "lot"] = "heaviest"
    next_lead: Literal["winner", "domino", "rotate"] = "winner"
    pegging: bool = False
    preset: str = field(default="all-fives", compare=False)

    def __post_init__(self) -> None:
        _check_players(self.players)
        if self.teams and self.players != 4:
            raise RulesError(f"partnerships need four players, not {self.players}")
        if isinstance(self.hand_size, int) and self.hand_size * self.players > len(TILES):
            raise RulesError(
                f"{self.players} hands of {self.hand_size} need {self.hand_size * self.players} tiles, "
                f"and the set has {len(TILES)}"
            )
        _NOTATION.check(self.options)

    @staticmethod
    def parse(text: str = "all-fives", players: int | None = None) -> "Rules":
        """Read a preset and then options: `five-up teams=yes target=150`.

        Without `players` there are two, or four for partnerships.
        """
        try:
            preset, overrides = _NOTATION.parse(text)
        except UnknownPresetError as error:
            games.check_own(error.typed, PRESETS[0], "Rules")
            raise
        if players is None:
            players = 4 if overrides.get("teams") == "yes" or preset == "partners" else 2
        return rules_of(preset, players, overrides)

    @property
    def options(self) -> Options:
        """Every option, spelled as in the notation."""
        options: Options = {name: getattr(self, name) for name in _VALUES}
        return options | {name: "yes" if options[name] else "no" for name in _YES_OR_NO}

    @property
    def sides(self) -> int:
        """How many scores are kept: one for each lone player or partnership."""
        return 2 if self.teams else self.players

    def side(self, seat: int) -> int:
        """The side that a seat plays for."""
        return seat % self.sides

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in play: all 28, but three hands of nine leave out 0-0."""
        return TILES[1:] if (self.players, self.hand_size) == (3, 9) else TILES

    def __str__(self) -> str:
        return written(self.preset, self.options, _preset_options(self.preset, self.players, self.pegging))


def as_rules(rules: Rules | str, players: int | None) -> Rules:
    """Parse rules given as text. A `Rules` is returned unchanged, after checking its number of players."""
    if not isinstance(rules, Rules):
        return Rules.parse(str(rules), players)
    if players not in (None, rules.players):
        raise RulesError(f"these rules are for {rules.players} players, not {players}")
    return rules


def drawable(rules: Rules, boneyard: int) -> int:
    """How many tiles may be drawn from a boneyard of this size."""
    return max(boneyard - rules.reserve, 0) if rules.draw else 0


def rules_of(preset: str, players: int, overrides: Options) -> Rules:
    """A preset with some or all of its options overridden."""
    _check_players(players)
    options: dict[str, Any] = _preset_options(preset, players, overrides.get("pegging") == "yes") | overrides
    for name in _YES_OR_NO:
        check_value(name, options[name], ("yes", "no"))
        options[name] = options[name] == "yes"
    return Rules(players=players, preset=preset, **options)


def _check_players(players: int) -> None:
    if players not in (2, 3, 4):
        raise RulesError(f"the game is for 2 to 4 players, not {players!r}")


def _preset_options(preset: str, players: int, pegging: bool) -> Options:
    """The options that a preset has unless others are given. Pegging changes its target."""
    defaults: Options = {name: values[0] for name, values in _VALUES.items()}
    defaults |= {"hand_size": 7 if players == 2 else 5, "target": 100}
    differences: dict[str, Options] = {
        "all-fives": {},
        "five-up": {"spinners": "all"},
        "muggins": {"spinners": "none", "claims": "muggins"},
        "cutthroat": {"draw": "no", "hand_size": len(TILES) // players, "target": 50 + 50 * players},
        "bones": {"hand_size": 7, "get_in": 10, "target": 150},
        "partners": {"teams": "yes", "hand_size": 7, "draw": "no", "target": 250, "next_lead": "rotate"},
    }
    return defaults | differences[preset] | ({"target": PEGGED_TARGET} if pegging else {})
