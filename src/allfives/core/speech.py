"""The words that every game's coach shares: small numbers, lists, and names."""

from collections.abc import Iterable, Sequence

from allfives.core.tiles import Tile

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_PRONOUNS = ("", "you", "me", "i", "we", "us", "they", "them")


def has_clear_name(names: Sequence[str], seat: int) -> bool:
    """Whether a seat's name cannot be taken for anyone else, in a sentence that is addressed to "you"."""
    plain = [name.strip().casefold() for name in names]
    return plain[seat] not in _PRONOUNS and plain.count(plain[seat]) == 1


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str = "tile") -> str:
    """`one tile`, `three tiles`"""
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joint} {last}" if most else last


def some_tiles(tiles: Sequence[Tile], joint: str = "and") -> str:
    """One or two tiles by name, and more by number: `the 6-1 and 4-4`, `three tiles`."""
    return f"the {listed(tiles, joint)}" if len(tiles) < 3 else counted(len(tiles))


def verb(word: str, count: int) -> str:
    """A verb that agrees with this many subjects."""
    return word if count > 1 else word + ("es" if word.endswith("o") else "s")
