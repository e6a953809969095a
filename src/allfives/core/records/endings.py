"""The headers of a record that say who resigned, who abandoned the game, and which players were programs."""

from collections.abc import Mapping, Sequence

from allfives.core.names import seat_names, spell


def headers_for(
    names: Sequence[str], resigned: Mapping[int, int], abandoned: Sequence[int], bots: Sequence[int]
) -> dict[str, str]:
    """Those that have anything to say. `resigned` has, by seat, the hand from which a CPU played on for it."""
    spelled = [spell(name) for name in seat_names(names)]
    in_order = sorted(resigned, key=lambda seat: (resigned[seat], seat))
    headers = {
        "resigned": "; ".join(f"{spelled[seat]} in hand {resigned[seat]}" for seat in in_order),
        "abandoned": ", ".join(spelled[seat] for seat in sorted(abandoned)),
        "bots": ", ".join(spelled[seat] for seat in sorted(bots)),
    }
    return {key: value for key, value in headers.items() if value}
