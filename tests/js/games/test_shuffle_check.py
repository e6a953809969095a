"""The page's check of the shuffle, for a game whose lot picks the first shaker."""

import random

from allfives.core.shuffle import commitment_to, new_secret
from allfives.games.texas42.records import write_record
from allfives.games.texas42.rules import Game
from allfives.games.texas42.views import finished_fields
from tests.js.games.fives.test_scoring import in_node
from tests.loops import bounded

NAMES = [("Ann", "Bob", "Cy", "Di"), ("shaker", "Ann holds", "李", "hand 2")]


def arguments(seed, *, shaker_by=0, first_by=0):
    """Those of `verify`. The record's shaker, or the seat that was seen to bid first, may be moved round the table."""
    chance, game, names = random.Random(seed), Game.new("texas-42 target=3", seed=seed), NAMES[seed % 2]
    for _ in bounded():
        if game.turn is None:
            break
        game = game.apply(chance.choice(game.hand.legal[:3]))
    secret, shaker = new_secret(seed), game.hands[0].shaker
    shown = {"secret": secret.hex(), "commitment": commitment_to(secret), "entropy": ""}
    record = write_record(game, names, shown)
    if shaker_by:
        record = record.replace(f"shaker: {names[shaker]}\n", f"shaker: {names[(shaker + shaker_by) % 4]}\n", 1)
    view = {"id": "t", "seats": [{}] * 4, "hand_number": len(game.hands), **shown}
    seen = [{"hand": 1, "seat": (shaker + 1 + first_by) % 4, "tiles": [], "draws": [], "led": True}]
    hands = [finished_fields(hand, None) for hand in game.hands]
    return [view, "texas-42", record, {"commitment": shown["commitment"], "seen": seen}, hands]


def failures(calls):
    replies = in_node("verify", calls, "../../../tests/js/games/shuffle-check.js")
    return [
        [each["words"] for each in findings if each["ok"] is False and "randomness" not in each["words"]]
        for findings in replies
    ]


def test_honest_deals_pass_whatever_the_players_are_called():
    assert failures([arguments(seed) for seed in range(12)]) == [[]] * 12


def test_a_shaker_that_the_lot_did_not_give_fails_in_the_record_or_as_seen():
    calls = [
        arguments(seed, **{moved: by}) for seed in (0, 2) for by in (1, 2, 3) for moved in ("shaker_by", "first_by")
    ]
    assert failures(calls) == [["Hand 1 was not shaken by the player that the lot fell on."]] * 12
