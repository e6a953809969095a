"""Analyse offers the bids and trumps that the rules allow, and a link gives its position back."""

import json
import subprocess
from pathlib import Path
from random import Random

from tests.games.texas42.games import EVERY_RULES, random_hand


def entry_of(hand):
    moves = [str(step.move).split()[-1] for step in hand.history]
    tiles = [str(tile) for tile in hand.deal.hands[hand.turn]]
    played = {"bids": moves[:4], "trump": "".join(moves[4:5]), "played": moves[5:]}
    return {"rules": str(hand.rules), "hand": tiles, **played, "scores": [0, 1]}


def test_the_page_and_the_rules_agree():
    random = Random(0)
    hands = [hand for _ in range(80) for hand in random_hand(random.choice(EVERY_RULES), random)[1:7] if hand.stage]
    entries = [entry_of(hand) for hand in hands]
    command = ["node", Path(__file__).with_name("analyse.js")]
    run = subprocess.run(command, input=json.dumps(entries), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    for hand, entry, found in zip(hands, entries, json.loads(run.stdout), strict=True):
        assert (found["read"], found["unnoticed"]) == ({"entry": entry, "show": "try", "damage": ""}, [])
        if hand.stage != "play":
            # The page cannot know another seat's doubles.
            on_doubles = {kind for kind in ("plunge", "splash") if hand.rules.options[kind] == "yes"}
            legal = {str(move).split()[-1] for move in hand.legal} | (on_doubles if hand.stage == "bid" else set())
            assert ({*found["offered"]}, found["place"]) == (legal, (hand.turn - hand.shaker - 1) % 4)
