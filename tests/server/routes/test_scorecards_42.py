"""An evening of Texas 42 on a server."""

import csv

from tests.games.texas42.cards import made
from tests.server.clients import ok
from tests.server.scorers import Scorer


def test_the_next_card_and_its_csv_go_on_from_the_last_shake(client):
    scorer = Scorer(client, "texas-42 target=1", ["Ann & Cy", "Bob & Di"])
    for _ in range(2):
        ok(scorer.ask("PUT", "/entries/won", {"facts": made(0, 31)}))
        last, scorer = scorer, scorer.next()
    assert scorer.look()["facts"] == {"shaker": 2}
    assert [row["Shaker"] for row in csv.DictReader(last.ask("GET", "/csv").text.splitlines())] == ["Bob"]
