"""The games, and finding one from its rules. Shared code reaches a game only through this module."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from allfives.core.errors import RecordError, RulesError, quote
from allfives.core.game import GameRecord, GameRules, GameType, RecordFormat
from allfives.core.options import UnknownPresetError, unknown_preset
from allfives.core.records import read, write

if TYPE_CHECKING:
    from allfives.core.shapes import RulesInForce


class Listing(NamedTuple):
    """What is known of a game before its code is imported, which a browser may first have to download."""

    folder: str
    """Under `games/`. Its `game_type.py` has `GAME`."""
    presets: tuple[str, ...]
    other_starts: tuple[str, ...] = ()
    """How else its rules may begin, in lower-case letters and digits."""

    @property
    def library(self) -> str:
        """The public module for this game."""
        return "allfives" if self is LISTINGS[0] else f"allfives.{self.folder}"


LISTINGS = (
    Listing("fives", ("all-fives", "five-up", "muggins", "cutthroat", "bones", "partners")),
    Listing("texas42", ("texas-42", "social-42"), ("texas", "social", "straight", "42", "fortytwo")),
)
"""The first is the default game."""


@cache
def load(folder: str) -> GameType:
    game: GameType = import_module(f"{__name__}.{folder}.game_type").GAME
    return game


class _Games(Mapping[str, GameType]):
    def __init__(self) -> None:
        self._folders = {preset: listing.folder for listing in LISTINGS for preset in listing.presets}

    def __getitem__(self, preset: str) -> GameType:
        return load(self._folders[preset])

    def __contains__(self, preset: object) -> bool:
        return preset in self._folders

    def __iter__(self) -> Iterator[str]:
        return iter(self._folders)

    def __len__(self) -> int:
        return len(self._folders)


GAMES: Mapping[str, GameType] = _Games()
"""Each game, by the names of its presets. A game is imported when it is first looked up."""

DEFAULT_GAME = load(LISTINGS[0].folder)


def listing_for(rules: str) -> Listing:
    """The game whose preset begins some rules, however it is typed. Any other text is left to the default game."""
    typed = _letters(rules)
    found = (each for each in LISTINGS if typed.startswith((*map(_letters, each.presets), *each.other_starts)))
    return next(found, LISTINGS[0])


def game_for(rules: str) -> GameType:
    return load(listing_for(rules).folder)


def parse_rules(rules: str, players: int | None = None) -> GameRules:
    """Rules of any game. A preset that is unknown is compared with those of every game."""
    try:
        return game_for(rules).parse_rules(rules, players)
    except UnknownPresetError as error:
        raise unknown_preset(error.typed, list(GAMES)) from None


def read_record(record: str | bytes) -> GameRecord:
    return read.read_record(record, lambda rules: game_for(rules).record_format._replace(parse_rules=parse_rules))


def read_own_record(record: str | bytes, own: RecordFormat) -> GameRecord:
    """For one game's library. A record of another game is refused with the name of the library that reads it."""

    def format_for(rules: str) -> RecordFormat:
        listing = listing_for(rules)
        game, is_default = load(listing.folder), listing is LISTINGS[0]
        if game.record_format is own:
            return own
        try:
            if is_default:
                game.parse_rules(rules, None)
        except RulesError:  # the rules of no game
            return own
        raise RecordError(f"this is a record of {game.title}; read it with {listing.library}.read_record")

    return read.read_record(record, format_for)


def check_own(preset: str, own: str, name: str) -> None:
    """For the function or class `name` in the library of the game with the preset `own`. Refuses another game's."""
    if (listing := _listing_of(preset)) and own not in listing.presets:
        raise RulesError(f"{quote(preset)} is another game; use {listing.library}.{name}")


def write_record(record: GameRecord) -> str:
    return write.write_record(record, GAMES[record.rules.preset].record_format)


def rules_json(rules: GameRules) -> RulesInForce:
    """The result is shared, so do not change it."""
    return _rules_json(rules, rules.preset)  # equal rules can come from different presets


@lru_cache(maxsize=256)
def _rules_json(rules: GameRules, preset: str) -> RulesInForce:
    game = GAMES[preset]
    return {
        "rules": str(rules),
        "title": game.presets[preset].title,
        "options": rules.options,
        "rules_in_words": game.rules_in_words(rules),
    }


@lru_cache(maxsize=256)
def _listing_of(preset: str) -> Listing | None:
    typed = _letters(preset)
    return next((each for each in LISTINGS if typed in (*map(_letters, each.presets), *each.other_starts)), None)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
