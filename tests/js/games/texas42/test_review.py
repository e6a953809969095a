"""Which of a choice's options a review shows at first."""

import json
import subprocess
from pathlib import Path
from random import Random

from tests.games.texas42.games import EVERY_RULES, random_hand


def test_the_few_options_in_view_have_the_best_the_one_made_the_pass_and_the_least_bid():
    random = Random(0)
    moments = [moment for rules in random.sample(EVERY_RULES, 40) for moment in random_hand(rules, random)[:7]]
    legals = [[*map(str, moment.legal)] for moment in moments if moment.turn is not None]
    asked = [(random.sample(legal, len(legal)), random.choice(legal)) for legal in legals]
    command = ["node", Path(__file__).with_name("review.js")]
    answers = json.loads(subprocess.check_output(command, input=json.dumps(asked), encoding="utf-8"))
    for legal, (ranked, made), few in zip(legals, asked, answers, strict=True):
        least = [move for move in legal if move.startswith("bid ")][:1]
        assert {ranked[0], made, *least, *({"pass"} & {*legal})} <= {*few}
        assert few == [move for move in ranked if move in few]
        assert len(few) == (len(legal) if legal[0][0].isdigit() or len(legal) <= 5 else 4)
    assert max(map(len, legals)) >= 15
