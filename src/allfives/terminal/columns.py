"""Fitting text to the terminal's columns, of which a character such as 李 takes two."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

WIDTH = 80


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def short_names(names: Sequence[str], width: int) -> list[str]:
    """The names cut to a width. Any that would then be alike end in their seat's number."""

    def cut(name: str, ending: str = "") -> str:
        return set_cell_size(name, width - 1 - len(ending)).rstrip() + f"…{ending}"

    short = [name if cell_len(name) <= width else cut(name) for name in names]
    return [cut(names[at], str(at + 1)) if short.count(name) > 1 else name for at, name in enumerate(short)]


def wrapped(text: str, indent: int, width: int = WIDTH) -> Iterator[str]:
    margin, line = " " * indent, ""
    for word in (piece for whole in text.split() for piece in chop_cells(whole, max(width - indent, 2))):
        if line and cell_len(f"{margin}{line} {word}") > width:
            yield margin + line
            line = word
        else:
            line = f"{line} {word}".lstrip()
    yield margin + line
