"""What a scorer may do to a card: each gives the event to store, or None if there is nothing to change."""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from allfives import games
from allfives.core import tokens
from allfives.core.errors import InvalidError, NotNowError, TokenError, refusing
from allfives.core.game import GameRules, Json
from allfives.core.names import MAX_LENGTH, new_name, unique_name
from allfives.core.scorer import PARTNERS_JOINED_BY
from allfives.core.stored_rules import stored_rules
from allfives.scorecards.card import Card
from allfives.scorecards.events import (
    Begun,
    Continued,
    Dated,
    Deleted,
    Described,
    Erased,
    Led,
    Moved,
    Renamed,
    Reopened,
    Settled,
    Wrote,
)

MAX_NOTE = 120
MAX_CHANGES = 2000  # four sides can reach 1000 by fives in 800
MAX_GAMES = 50  # in an evening, whose tally reads them all
_KEY = re.compile(r"[A-Za-z0-9_.:~-]{1,64}")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,200}")


class Ending(NamedTuple):
    """How a hand ended: each seat's pips, the seat that went out, if any, and the seat that led, if told."""

    left: Sequence[int]
    out: int | None
    led: int | None = None


def begin(sides: Sequence[str], rules_text: str, token: str) -> Begun:
    if not 2 <= len(sides) <= 4:
        raise InvalidError("bad_sides", f"A scorecard has two to four sides, not {len(sides)}.")
    with refusing("bad_rules"):
        rules = games.parse_rules(rules_text)
        if rules.sides == rules.players:
            rules = games.parse_rules(rules_text, len(sides))
    if rules.sides != len(sides):
        raise InvalidError("bad_sides", f"Partnerships make two sides, not {len(sides)}.")
    return Begun(stored_rules(rules), rules.players, _names(rules, sides), tokens.digest(token), [])


def begin_as(card_id: str, sides: Sequence[str], rules_text: str, token: str | None) -> Begun:
    """For a card whose id and token were chosen by its scorer, who may have had no network then."""
    if token is None:
        raise TokenError("no_token", "A new scorecard needs the token that you chose for it.")
    if not tokens.is_id(card_id):
        raise InvalidError("bad_id", "A scorecard's id is 16 of A-Z, a-z, 0-9, _ and -.")
    if not _TOKEN.fullmatch(token):
        raise InvalidError("bad_token", "A scorecard's token is 32 to 200 of A-Z, a-z, 0-9, _ and -.")
    return begin(sides, rules_text, token)


def enter(card: Card, key: str, entry: Json) -> list[Wrote | Moved | None]:
    """Write an entry, and put it in its place. `entry` is the body of the API's request."""
    if entry.get("facts") is not None:
        wrote = _describe(card, key, entry)
    elif entry.get("side") is None:
        raise InvalidError("bad_request", '"side" is missing.')
    else:
        ending = Ending(**entry["ending"]) if entry.get("ending") else None
        fields = {name: value for name, value in entry.items() if name not in ("ending", "facts", "before")}
        wrote = write(card, key, ending=ending, **fields)
    return [wrote, place(card, wrote, entry.get("before"))]


def write(
    card: Card,
    key: str,
    side: int,
    *,
    points: int | None = None,
    pips: int | None = None,
    ends_hand: bool | None = None,
    note: str = "",
    ending: Ending | None = None,
    op: str | None = None,
) -> Wrote | None:
    """Add an entry, or correct the one that has this key."""
    _check_key("key", key)
    _check_key("op", op)
    if ending and points is not None and pips is not None:
        # This checks their range. Under house rules they need not round to the points.
        card.scorer.points_of(card.rules, None, pips)
        points = card.scorer.points_of(card.rules, points, None)
    else:
        points = card.scorer.points_of(card.rules, points, pips)
    wrote = Wrote(key, side, points, pips, pips is not None if ends_hand is None else ends_hand, _clean_note(note), op)
    if ending:
        _check_ending(card, ending)
        wrote = Settled(**vars(replace(wrote, ends_hand=True)), left=list(ending.left), out=ending.out)
        if ending.led is not None:
            wrote = Led(**vars(wrote), led=ending.led)
    if not 0 <= side < card.rules.sides:
        raise InvalidError("bad_side", f"This card's sides are numbered from 0 to {card.rules.sides - 1}.")
    return _if_a_change(card, wrote)


def place(card: Card, wrote: Wrote | None, before: str | None) -> Moved | None:
    """Put a new entry before another. If that one has gone, the new one stays at the end."""
    if wrote is None or wrote.key in card.entries or before is None or before not in card.entries:
        return None
    return Moved(wrote.key, before)


def erase(card: Card, key: str) -> Erased | None:
    """An unknown key is erased too: its entry may still be on its way."""
    _check_key("key", key)
    if key in card.erased:
        return None
    if key not in card.entries:  # each entry is erased only once, so a full card can allow that
        _check_room(card)
    return Erased(key)


def next_card(card: Card) -> tuple[str, Begun]:
    """The id is derived from this card, so every request gets the same one, on any worker and after a crash."""
    earlier = [*card.begun.earlier, card.id]
    if len(earlier) >= MAX_GAMES:
        raise NotNowError("evening_full", f"An evening has at most {MAX_GAMES} games. Start a new scorecard.")
    return tokens.next_id(card.id, card.begun.digest), replace(card.begun, earlier=earlier)


def announce_next(card: Card, card_id: str) -> Continued | None:
    return None if card.next else Continued(card_id)


def reopen(card: Card, following: Card | None, op: str | None) -> Reopened | None:
    """Take back the evening's next card, which is `following`."""
    _check_key("op", op)
    if following is None or card.next is None or op in card.ops:
        return None
    if not following.is_blank:
        raise NotNowError("next_begun", "The next game has begun, so it cannot be taken back.")
    _check_room(card)
    return Reopened(op)


def rename(card: Card, sides: Sequence[str | None], op: str | None) -> Renamed | None:
    """None keeps a name, so two scorers can each change one."""
    _check_key("op", op)
    if len(sides) != len(card.sides):
        raise InvalidError("bad_sides", f"This card has {len(card.sides)} sides, not {len(sides)}.")
    names = _names(card.rules, [old if new is None else new for old, new in zip(card.sides, sides, strict=True)])
    if op in card.ops or names == card.sides:
        return None
    _check_room(card)
    return Renamed(names, op)


def delete(card: Card) -> Deleted | None:
    return None if card.is_deleted else Deleted()


def dated(date: str | None) -> Dated | None:
    try:
        return None if date is None else Dated(datetime.date.fromisoformat(date).isoformat())
    except ValueError:
        raise InvalidError("bad_date", "A date is written like 2026-12-31.") from None


def _describe(card: Card, key: str, entry: Json) -> Wrote | None:
    """An entry of facts. Whatever else it gives must be what they come to, so that none of it is ignored."""
    _check_key("key", key)
    _check_key("op", entry.get("op"))
    side, points, ends_hand, facts = card.scorer.worth_of(card.rules, entry["facts"])
    for name, value in {"side": side, "points": points, "ends_hand": ends_hand, "pips": None, "ending": None}.items():
        if entry.get(name) not in (None, value):
            raise InvalidError("bad_facts", f'"{name}" does not agree with "facts". Leave it out.')
    note = _clean_note(entry.get("note", ""))
    return _if_a_change(card, Described(key, side, points, None, ends_hand, note, entry.get("op"), facts))


def _if_a_change(card: Card, wrote: Wrote) -> Wrote | None:
    known = card.entries.get(wrote.key)
    if wrote.key in card.erased or wrote.op in card.ops or (known and replace(known, op=wrote.op) == wrote):
        return None
    _check_room(card)
    return wrote


def _names(rules: GameRules, typed: Sequence[str]) -> list[str]:
    unnamed = "Team" if rules.sides < rules.players else "Player"
    names: list[str] = []
    with refusing("bad_name"):
        for number, text in enumerate(typed, 1):
            partners = text.split(PARTNERS_JOINED_BY)
            if len(text) > MAX_LENGTH and len(partners) == 2 and games.GAMES[rules.preset].scorer.NAMES_PARTNERS:
                name = PARTNERS_JOINED_BY.join(map(new_name, partners))
            else:
                name = new_name(text, f"{unnamed} {number}")
            names.append(unique_name(name, names))
    return names


def _check_ending(card: Card, ending: Ending) -> None:
    seats = card.rules.players
    if len(ending.left) != seats or not {ending.out, ending.led} <= {None, *range(seats)}:
        raise InvalidError("bad_ending", f"An ending has the pips of {seats} seats, which are numbered from 0.")
    for pips in (*ending.left, sum(ending.left)):
        card.scorer.points_of(card.rules, None, pips)


def _check_key(name: str, text: str | None) -> None:
    if text is not None and not _KEY.fullmatch(text):
        raise InvalidError(f"bad_{name}", f"An entry's {name} is 1 to 64 of A-Z, a-z, 0-9 and _ - . : ~.")


def _check_room(card: Card) -> None:
    if card.seq > MAX_CHANGES:
        raise NotNowError("card_full", f"This scorecard is full after {MAX_CHANGES:,} changes. Start a new one.")


def _clean_note(typed: str) -> str:
    note = " ".join(typed.split())
    if len(note) > MAX_NOTE:
        raise InvalidError("bad_note", f"A note has at most {MAX_NOTE} characters, and this one has {len(note)}.")
    if {"Cc", "Cs"} & set(map(unicodedata.category, note)):
        raise InvalidError("bad_note", "A note cannot hold control characters.")
    return note
