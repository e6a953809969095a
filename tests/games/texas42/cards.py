"""Keeping the score of Texas 42 through the API, on a device."""

from allfives.core.tokens import LOCAL_PREFIX
from tests.local.device import Device

AUTHORIZED = {"Authorization": f"Bearer {'t' * 32}"}


class Pen:
    id = LOCAL_PREFIX + "a" * 16

    def __init__(self, rules, sides=("Ann & Cy", "Bob & Di")):
        self.device = Device()
        self.begun = self.ask("PUT", body={"sides": sides, "rules": rules})

    def ask(self, method, path="", body=None):
        return self.device.request(method, f"/api/scorecards/{self.id}{path}", json=body, headers=AUTHORIZED)

    def put(self, key, body):
        return self.ask("PUT", f"/entries/{key}", body)

    def write(self, key, facts):
        """Returns the card."""
        reply = self.put(key, {"facts": facts})
        assert reply.status_code == 200, reply.text
        return reply.json()


def made(bidder, bid, **more):
    return {"end": "made", "bidder": bidder, "bid": bid, **more}


def was_set(bidder, bid, **more):
    return made(bidder, bid, **more) | {"end": "set"}


def facts_of(hand):
    """What a scorer would enter for a finished hand."""
    if hand.end == "passed":
        return {"end": "passed"}
    facts = {"end": hand.end, "bidder": hand.bidder, "bid": hand.bid.points}
    if hand.bid.partner_names_trump:
        facts["contract"] = hand.bid.kind
    elif hand.trump.is_nello or hand.trump.is_sevens:
        facts["contract"] = "nello" if hand.trump.is_nello else "sevens"
    elif hand.rules.scoring == "points" and hand.bid.points < 42:
        facts["taken"] = hand.points[hand.bidder % 2]
    return facts
