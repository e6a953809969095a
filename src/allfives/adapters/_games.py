"""The seam between the adapters and a game. Each game has a module here, which fills in a `Research`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from allfives.adapters._chance import ChanceGame
from allfives.core.game import GameRules
from allfives.games import LISTINGS, Listing, listing_for


class Research(NamedTuple):
    """What PettingZoo and OpenSpiel need of one game. An `Any` is that game's own rules, game, hand or view."""

    name: str
    """As it appears in the names of environments."""
    encoding: Any
    """A module that is an `Encoding`, and also has `FIELDS`, `legal_actions`, `action_mask` and `action_in_words`."""
    highest: Mapping[str, int]
    """The upper bound of each field of an observation."""
    private_fields: tuple[str, ...]
    as_rules: Callable[[Any, int | None], Any]
    game: Any
    """Its `Game` class."""
    write_record: Callable[[Any, Sequence[str] | None], str]
    hand_in_words: Callable[[Any], str]
    chance_game: type[ChanceGame]
    most_moves: int
    """In a hand."""
    most_points: Callable[[Any], int]
    """An upper bound on what a side scores in a game's first hand."""
    longest_game: Callable[[Any], int]
    """About how many hands a game would take with the least score in each."""
    resampled: Callable[[Any, Any, Random], Iterable[int]]
    """Takes a view and the hand before. Gives every action of a uniformly sampled hand that has this view."""


def research_for(rules: GameRules | str) -> Research:
    return _research(listing_for(str(getattr(rules, "preset", rules))))


def every_game() -> dict[str, Research]:
    """By its default preset."""
    return {listing.presets[0]: _research(listing) for listing in LISTINGS}


@cache
def _research(listing: Listing) -> Research:
    research: Research = import_module(f"allfives.adapters._{listing.folder}").RESEARCH
    return research
