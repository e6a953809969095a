"""`Rules`: the options of Texas 42, its presets, and their notation (`texas-42 nello=yes target=5`)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from allfives import games
from allfives.core.errors import RulesError
from allfives.core.game import Options
from allfives.core.options import RulesNotation, UnknownPresetError, check_value, written
from allfives.core.tiles import TILES, Tile

_YES_OR_NO = ("plunge", "splash", "sevens")
_VALUES: dict[str, Sequence[str] | range] = {
    "scoring": ("marks", "points"),
    "target": range(1, 1001),
    "all_pass": ("reshake", "forced"),
    "follow_me": ("high", "any"),
    "nello": ("no", "yes", "any"),
    "plunge": ("no", "yes"),
    "splash": ("no", "yes"),
    "sevens": ("no", "yes"),
}
"""Each option's values. The first is the default, but for `target`, which depends on `scoring`."""
_TARGETS = {"marks": range(1, 22), "points": range(50, 1001)}
_USUAL_TARGETS = {"marks": 7, "points": 250}
_PRESETS: dict[str, Options] = {
    "texas-42": {},
    "social-42": {"all_pass": "forced", "follow_me": "any", "nello": "any", "plunge": "yes", "splash": "yes"},
}
_NOTATION = RulesNotation(
    presets=tuple(_PRESETS),
    values=_VALUES,
    two_words=re.compile(r"\b(?:all\s+pass|follow\s+me)\b", re.I),
    examples=("target=5", "nello=yes"),
    other_names=dict.fromkeys(("42", "forty-two", "texas-forty-two", "straight-42"), "texas-42")
    | {"social-forty-two": "social-42"},
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option of a game. Make one with `Rules.parse`."""

    scoring: Literal["marks", "points"]
    target: int
    all_pass: Literal["reshake", "forced"]
    follow_me: Literal["high", "any"]
    nello: Literal["no", "yes", "any"]
    plunge: bool
    splash: bool
    sevens: bool
    preset: str = field(default="texas-42", compare=False)

    players: ClassVar[int] = 4
    sides: ClassVar[int] = 2
    hand_size: ClassVar[int] = 7
    tiles: ClassVar[tuple[Tile, ...]] = TILES

    def __post_init__(self) -> None:
        check_value("scoring", self.scoring, _VALUES["scoring"])
        check_value("target", self.target, _TARGETS[self.scoring], f" with scoring={self.scoring}")
        _NOTATION.check(self.options)

    @staticmethod
    def parse(text: str = "texas-42", players: int | None = None) -> "Rules":
        """Read a preset and then options: `texas-42 nello=yes target=5`."""
        try:
            preset, overrides = _NOTATION.parse(text)
        except UnknownPresetError as error:
            games.check_own(error.typed, "texas-42", "Rules")
            raise
        _check_players(players)
        options: dict[str, Any] = _preset_options(preset, str(overrides.get("scoring"))) | overrides
        for name in _YES_OR_NO:
            check_value(name, options[name], ("yes", "no"))
            options[name] = options[name] == "yes"
        return Rules(preset=preset, **options)

    @property
    def options(self) -> Options:
        """Every option, spelled as in the notation."""
        options: Options = {name: getattr(self, name) for name in _VALUES}
        return options | {name: "yes" if options[name] else "no" for name in _YES_OR_NO}

    def side(self, seat: int) -> int:
        """The side that a seat plays for: seats 0 and 2 are side 0."""
        return seat % 2

    def __str__(self) -> str:
        return written(self.preset, self.options, _preset_options(self.preset, self.scoring))


def as_rules(rules: Rules | str, players: int | None = None) -> Rules:
    """Parse rules given as text. A `Rules` is returned unchanged."""
    _check_players(players)
    return rules if isinstance(rules, Rules) else Rules.parse(str(rules))


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def _check_players(players: int | None) -> None:
    if players not in (None, 4):
        raise RulesError(f"Texas 42 is for four players, not {players!r}")


def _preset_options(preset: str, scoring: str) -> Options:
    defaults: Options = {name: values[0] for name, values in _VALUES.items()}
    return defaults | {"target": _USUAL_TARGETS.get(scoring, _USUAL_TARGETS["marks"])} | _PRESETS[preset]
