"""The notation of rules in any game: a preset, and then options, as in `five-up teams=yes target=150`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from allfives.core.errors import RulesError, quote
from allfives.core.game import Options
from allfives.core.tiles import DASHES

_SEPARATORS = re.compile(rf"[{DASHES}_\s]")


class UnknownPresetError(RulesError):
    """Rules that begin with no preset of the game that was asked to read them."""

    typed = ""


class RulesNotation(NamedTuple):
    """One game's presets and options."""

    presets: Sequence[str]
    """The first is the default."""
    values: Mapping[str, Sequence[str] | range]
    """Each option's allowed values."""
    two_words: re.Pattern[str]
    """Finds the names and values that people type with a space."""
    examples: tuple[str, str]
    """Two options, for messages."""
    other_names: Mapping[str, str] = {}
    """Presets, by other names that they go by."""

    def parse(self, text: str) -> tuple[str, Options]:
        """The preset, and the options given after it. Their values are not checked."""
        text = self.two_words.sub(lambda found: "_".join(found[0].split()), re.sub("[,;]", " ", text))
        words = "=".join(part.strip() for part in text.rstrip(". ").split("=")).split()
        if not words:
            raise RulesError(f"the rules are missing; the presets are {', '.join(self.presets)}")
        first_option = next((at for at, word in enumerate(words) if "=" in word), len(words))
        preset = self._preset(" ".join(words[:first_option])) if first_option else self.presets[0]
        overrides: Options = {}
        for word in words[first_option:]:
            typed_name, equals, typed = word.partition("=")
            if not equals:
                raise RulesError(
                    f"{quote(word)} is not an option; write the preset first, then options like {self.examples[0]}"
                )
            name = _match_name(typed_name, list(self.values))
            if name is None:
                raise RulesError(_unknown("option", typed_name, list(self.values)))
            value = self._value(name, typed)
            if overrides.setdefault(name, value) != value:
                raise RulesError(f"{name} is given twice, with different values")
        return preset, overrides

    def check(self, options: Options) -> None:
        for name, value in options.items():
            check_value(name, value, self.values[name])

    def _preset(self, text: str) -> str:
        names = [*self.presets, *self.other_names]
        if name := _match_name(text, names):
            return self.other_names.get(name, name)
        if " " in text and any(_match_name(text[:end], names) for end in range(min(len(text), 20))):
            raise RulesError(
                f"unknown preset {quote(text)}; after a preset, write options like {' or '.join(self.examples)}"
            )
        raise unknown_preset(text, self.presets)

    def _value(self, name: str, typed: str) -> str | int:
        values = self.values[name]
        if isinstance(values, range):
            return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else typed
        return _match_name(typed, values) or typed


def check_value(name: str, value: str | int, values: Sequence[str] | range, when: str = "") -> None:
    if value in values:
        return
    if isinstance(values, range) and values.step == 1:
        allowed = f"from {values[0]} to {values[-1]}"
    else:
        allowed = ", ".join(map(str, values[:-1])) + f" or {values[-1]}"
    raise RulesError(f"{name} must be {allowed}{when}, not {quote(str(value))}")


def unknown_preset(typed: str, presets: Sequence[str]) -> UnknownPresetError:
    error = UnknownPresetError(_unknown("preset", typed, presets))
    error.typed = typed
    return error


def written(preset: str, options: Options, usual: Options) -> str:
    """The preset, and those options that differ from its `usual` ones."""
    return " ".join([preset, *(f"{name}={value}" for name, value in options.items() if value != usual[name])])


def _match_name(text: str, names: Sequence[str]) -> str | None:
    """The name that matches `text`, ignoring case, spaces, dashes and underscores."""
    return next((name for name in names if _SEPARATORS.sub("", name) == _SEPARATORS.sub("", text.lower())), None)


def _unknown(kind: str, text: str, names: Sequence[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(text[:40].lower(), names, n=1, cutoff=0.75)
    advice = f"did you mean {close[0]}?" if close else f"the {kind}s are {', '.join(names)}"
    return f"unknown {kind} {quote(text)}; {advice}"
