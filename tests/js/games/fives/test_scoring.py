"""The scorecard's own arithmetic, held to the rules and to the server's card over random options."""

import json
import random
import subprocess
from pathlib import Path

from allfives.games.fives.rules import scoring, words
from allfives.games.fives.rules.game import Game
from allfives.games.fives.rules.options import Rules
from allfives.scorecards import commands as card_commands
from allfives.scorecards.card import Card
from tests.js.games.fives.hands import SEATINGS
from tests.loops import bounded

OPTIONS = {
    "target": (5, 33, 50, 100),
    "spinners": ("first", "none", "all"),
    "spinner_ends": ("idle", "count"),
    "draw": ("yes", "no"),
    "get_in": (0, 5, 10, 15, 20),
    "blocked": ("difference", "total"),
    "rounding": ("sum", "each"),
    "finish": ("at-once", "hand-end"),
    "first_lead": ("heaviest", "lot"),
    "next_lead": ("winner", "domino", "rotate"),
    "pegging": ("no", "yes"),
}


def in_node(name, calls=None, module="games/fives/scoring.js"):
    request = json.dumps({"module": module, "name": name, "calls": calls})
    command = ["node", Path(__file__).with_name("scoring.js")]
    return json.loads(
        subprocess.run(command, input=request, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    )


def any_rules(chance):
    players, teams = chance.choice(SEATINGS)
    options = " ".join(f"{name}={chance.choice(values)}" for name, values in OPTIONS.items())
    return Rules.parse(f"all-fives teams={teams} {options}", players)


def test_a_hand_is_paid_as_the_rules_pay_it():
    chance, calls, expected = random.Random(1), [], []
    for _ in range(3000):
        rules = any_rules(chance)
        pips = [chance.randrange(chance.choice((5, 40))) for _ in range(rules.players)]
        out = chance.choice((None, chance.randrange(rules.players)))
        calls.append([rules.options, pips, out])
        seat = scoring.block_winner(rules, pips) if out is None else out
        if seat is None:
            expected.append(None)
            continue
        paid = scoring.payout(rules, pips, seat, blocked=out is None)
        working = words.payout_in_words(rules, paid)
        net = max(0, sum(paid.added) - (paid.subtracted or 0))
        expected.append(
            {"seat": seat, "side": rules.side(seat), "pips": net, "points": paid.points, "working": working}
        )
    assert None in expected
    assert in_node("settle", calls) == expected


def test_ends_are_counted_as_the_rules_count_them():
    chance, layouts = random.Random(2), []
    for seed in range(120):
        game = Game.new(any_rules(chance), seed=seed)
        for _ in bounded():
            if len(game.hands) != 1 or game.is_over:
                break
            game = game.apply(chance.choice(game.hand.legal))
            layouts.append(game.hands[0].layout)
    ends = [[{"suit": end.suit, "kind": end.kind, "room": end.room} for end in each.ends] for each in layouts]
    assert {1, 2} == {end["room"] for each in ends for end in each if end["kind"] == "spinner"}
    assert in_node("countOf", [[each.rules.options, tapped] for each, tapped in zip(layouts, ends, strict=True)]) == [
        {"count": each.count, "points": scoring.worth(each.rules, each.count), "working": words.sum_in_words(each.ends)}
        for each in layouts
    ]


def test_a_card_adds_up_as_the_servers_does():
    chance, calls, expected = random.Random(3), [], []
    for _ in range(1500):
        rules = any_rules(chance)
        lines = [
            {
                "side": chance.randrange(rules.sides),
                "points": scoring.worth(rules, 5 * chance.randrange(6)),
                "ends_hand": chance.random() < 0.3,
            }
            for _ in range(chance.randrange(20))
        ]
        card = Card.new("card", card_commands.begin([""] * rules.sides, str(rules), "token"))
        awards, scores, winner = card.after(
            [card_commands.write(card, str(n), **line) for n, line in enumerate(lines)]
        ).totals
        entries = [line | {"awarded": sum(award)} for line, award in zip(lines, awards, strict=True)]
        calls.append([rules.options, rules.sides, lines])
        expected.append({"scores": list(scores), "winner": winner, "entries": entries})
    assert {each["winner"] for each in expected} == {None, 0, 1, 2, 3}
    assert in_node("addUp", calls) == expected
