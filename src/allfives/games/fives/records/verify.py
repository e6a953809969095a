"""What `allfives verify` checks in a record of All Fives."""

from collections.abc import Iterator, Sequence

from allfives.core.game import GameRecord
from allfives.core.records import verify as checks
from allfives.games.fives.records import Record
from allfives.games.fives.rules import Hand


def dealings_of(hands: Sequence[Hand]) -> Iterator[checks.Dealing]:
    for hand in hands:
        lot = checks.Lot(hand.leader, "the lead", "led") if hand.lead == "lot" and hand.history else None
        is_given = bool(hand.opening)
        yield checks.Dealing(hand.deal, hand.unknown_seats, is_given, lot, hand.unknown_boneyard, hand.rules.draw)


def verify(record: Record, commitment: str | None = None) -> str:
    game, names, headers = record
    dealings = list(dealings_of(game.hands))
    return checks.verify(GameRecord(game.rules, game.hands, names, headers), dealings, commitment)
