"""Writing one hand of a record. A review's id is a hash of this text, so a game's text must never change."""

from collections.abc import Container, Iterable, Iterator, Sequence

from allfives.core.records.setup import keyword_lines
from allfives.games.fives.acts import acts_in
from allfives.games.fives.rules import Drew, Hand, Laid, Play


def hand_lines(hand: Hand, names: Sequence[str], stood_in: Container[tuple[str, int]]) -> Iterator[str]:
    is_resigned, hand = hand.resigned is not None, hand.before_resigning()
    # A resignation straight after an unclaimed play is read as coming before any payout.
    awaits_call = hand.unclaimed if is_resigned else None
    yield from keyword_lines(_start(hand, names), names)
    for seat, name in enumerate(names):
        yield f"{name} holds: {'?' if seat in hand.unknown_seats else _in_order(hand.deal.hands[seat])}"
    if hand.deal.boneyard:
        yield f"boneyard: {'?' if hand.unknown_boneyard else _in_order(hand.deal.boneyard)}"
    for act in acts_in(hand):
        step = hand.history[act.step]
        text, remarks = act.kind, ["stand-in"] if (act.kind, act.play) in stood_in else []
        if act.kind == "play" and isinstance(step, Laid):
            text = f"{step.play} unclaimed" if step.missed or step is awaits_call else str(step.play)
            remarks = [str(step.points), *remarks] if step.points else remarks
        elif hand.unknown_boneyard and isinstance(step, Drew) and step.tile:
            text = f"draw {step.tile}"
        yield f"{names[act.seat]}: {text}" + (f"    # {', '.join(remarks)}" if remarks else "")
    end = list(_end(hand, names)) if hand.unknown_seats else []
    yield from end
    last = hand.history[-1] if is_resigned and (hand.end or hand.unpaid) and not end else None
    if isinstance(last, Laid) and last.missed and not last.call:
        yield from keyword_lines([(f"{names[last.seat]} left", "?")], names)  # shows that the hand was over first


def _start(hand: Hand, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The position that the hand was taken up from, and who plays first where no other line shows it."""
    opening = hand.opening
    if opening:
        if any(opening.scores):
            yield "scores before", ", ".join(map(str, opening.scores))
        if opening.layout.placed or opening.lacks or not any(opening.scores):
            yield "table", ", ".join(str(Play(each.tile, each.on)) for each in opening.layout.placed) or "empty"
        for name, suits in zip(names, opening.lacks, strict=False):
            if suits:
                yield f"{name} lacks", _in_order(sorted(suits, reverse=True))
        if opening.led_by is not None:
            yield "led by", names[opening.led_by]
        if opening.turn is None:
            yield "lead", "heaviest"
    is_chosen = hand.lead in ("lot", "given") or (hand.forced_lead and hand.has_unknown_tiles)
    if (opening and opening.layout.placed) or (is_chosen and not hand.history and hand.turn is not None):
        yield "turn", names[hand.leader]


def _end(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    """What shows how the hand ended for the seats that are not known."""
    if "blocked" in (hand.end, hand.unpaid):
        last = next(step.seat for step in reversed(hand.history) if isinstance(step, Laid))
        yield from (f"{name}: pass" for name in (*names[last + 1 :], *names[: last + 1]))
    left = ((name, left) for name, left in zip(names, hand.left, strict=False) if left is not None)
    lines = ((f"{name} left", str(left) if isinstance(left, int) else _in_order(left)) for name, left in left)
    yield from keyword_lines(lines, names)


def _in_order(things: Iterable[object]) -> str:
    return " ".join(map(str, things))
