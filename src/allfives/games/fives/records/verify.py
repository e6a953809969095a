"""What `allfives verify` checks in a record of All Fives."""

from allfives.core.game import GameRecord
from allfives.core.records import verify as checks
from allfives.games.fives.records import Record
from allfives.games.fives.rules import Hand


def dealing_of(hand: Hand) -> checks.Dealing:
    lot = checks.Lot(hand.leader, "the lead", "led") if hand.lead == "lot" and hand.history else None
    return checks.Dealing(
        hand.deal, hand.unknown_seats, bool(hand.opening), lot, hand.unknown_boneyard, hand.rules.draw
    )


def verify(record: Record, commitment: str | None = None) -> str:
    game, names, headers = record
    dealings = [dealing_of(hand) for hand in game.hands]
    return checks.verify(GameRecord(game.rules, game.hands, names, headers), dealings, commitment)
