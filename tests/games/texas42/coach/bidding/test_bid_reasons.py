"""Every sentence about a bid or a trump is one that `CLAIMS` knows, and checks against the rules."""

import re
from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from allfives.games.texas42.coach.bidding import what_goes_wrong, why
from allfives.games.texas42.coach.bidding.holding import holding_of
from allfives.games.texas42.coach.bidding.words import trump_name, under
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Trump, scoring
from tests.games.texas42.coach.claims import NUMBERS, tiles_in

NAMES = ["Ann", "Bob", "Cy", "Di"]
UNDER = {under(trump, beside): trump for trump in TRUMPS.values() for beside in TRUMPS.values()}
BID = r"([34]\d|84|[a-z]+ marks|a plunge|a splash)"
PARTS = {
    "<under>": f"({'|'.join(map(re.escape, UNDER))})",
    "<chance>": r"(?:only )?((?:under |over )?\d+%)",
    "<bid>": f"(?:a bid of )?{BID}",
    "<standing>": f"(your partner|ann|bob|cy|di) has (?:the bid at|bid) {BID}",
    "<stake>": r"(\w+) (?:marks?|points)",
}


def move_in(words):
    """`bid 126` for `three marks`."""
    if words.endswith(" marks"):
        return f"bid {42 * NUMBERS[words.split()[0]]}"
    return f"bid {words}" if words.isdigit() else words.removeprefix("a ")


class Said:
    """`move` is the one that the words are about. `trump` and `bid` are those last spoken of."""

    def __init__(self, engine, view, move, rival):
        self.engine, self.view, self.move, self.rival = engine, view, move, rival
        self.trump, self.bid = None, view.bid if view.stage == "trump" else move
        self.is_last = sum(isinstance(step.move, Bid) for step in view.history) == 3

    @property
    def is_over_partner(self):
        return self.view.stage == "bid" and self.move != PASS and self.view.bidder == (self.view.seat + 2) % 4

    def named(self, words):
        self.bid = next(bid for bid in self.view.legal if str(bid) == move_in(words))
        return self.bid

    def forecast(self, bid):
        return self.engine.forecasts(self.view, 0, 0, [bid])[0]

    def chance(self, bid):
        if bid.partner_names_trump:
            return percent(self.forecast(bid).hand)
        return percent(max(self.engine.make_chances(self.view, bid).values()))

    def has_chance(self, words, chance, bid=None):
        self.trump, bid = UNDER[words], self.named(bid) if bid and self.view.stage == "bid" else self.bid
        is_best = self.view.stage == "trump" or self.chance(bid) == chance
        return is_best and percent(self.engine.make_chances(self.view, bid)[self.trump]) == chance

    def stands(self, who, bid):
        view = self.view
        name = "your partner" if view.bidder == (view.seat + 2) % 4 else NAMES[view.bidder].lower()
        return name == who and str(view.bid) == move_in(bid)

    def passing(self, chance):
        return percent(self.forecast(PASS).hand) == chance

    def winners(self, bid, is_made, is_ours=True):
        """Who has won the game after the hand, for the most and the fewest points that give this result."""
        view, needed = self.view, min(bid.points, 42)
        side, found = (view.seat + (not is_ours)) % 2, set()
        for taken in (needed, 42) if is_made else (0, needed - 1):
            award = scoring.award(view.rules, side, bid.points, is_made, (taken, 42 - taken)[:: -1 if side else 1])
            winner = scoring.game_winner(view.rules, [view.scores[0] + award[0], view.scores[1] + award[1]], side)
            found.add(None if winner is None else "us" if winner == view.seat % 2 else "them")
        return found

    def stakes(self, bid, amount):
        award = scoring.award(self.view.rules, 0, bid.points, True, (42, 0))[0]
        return award == (int(amount) if amount.isdigit() else NUMBERS[amount])

    def holds(self, words):
        trump, hand = self.trump, self.view.hand
        holding = holding_of(hand, trump)
        ranked = sorted(filter(trump.is_trump, self.view.rules.tiles), key=lambda tile: -trump.rank(tile, trump.suit))
        top = next((at for at, tile in enumerate(ranked) if tile not in hand), 7)
        held = sum(tile in hand for tile in ranked)
        facts = {
            r"\b(?!top|only|the)(\w+) trumps?\b": lambda count: NUMBERS[count] == held,
            r"with the top (\w+)": lambda count: NUMBERS[count] == top,
            r"the top (\w+) trumps": lambda count: NUMBERS[count] == top == held,
            r"only the top trump": lambda: top == held == 1,
            r"with the (?:double|6-6)": lambda: top == 1,
            r"(\w+) winners?": lambda count: NUMBERS[count] == 7 - len(holding.offs),
            r"no tile that stands out": lambda: not holding.offs,
            r"without the|missing": lambda: top == 0,
            r"(\w+) (?:offs?|dangerous tiles?|tiles? that (?:is|are) two or more)": lambda count: (
                NUMBERS[count] == len(holding.offs)
            ),
            r"\((\d-\d.*?)\)": lambda tiles: tiles_in(tiles) == list(holding.offs),
            r"(\d+) count at risk": lambda count: int(count) == holding.count_at_risk and self.bid.points < 42,
        }
        found = [check(*match.groups()) for pattern, check in facts.items() for match in re.finditer(pattern, words)]
        return bool(found) and all(found)

    def is_least(self, bid):
        return int(bid) == self.move.points == min(each.points for each in self.view.legal if each.points)


def _would_have(said, words, held, chance):
    said.trump = UNDER[words]
    return (
        said.trump == said.rival and (not held or said.holds(held)) and (not chance or said.has_chance(words, chance))
    )


CLAIMS = {
    "your best chance to make <bid> is <chance>, <under>": lambda s, bid, c, u: s.has_chance(u, c, bid),
    "going past (\\d+) makes you harder to outbid": lambda s, bid: not s.is_last and int(bid) < s.move.points,
    "but passing does as well": lambda s: s.move == PASS and s.rival is None,
    "but passing wins the game more often than <bid>": lambda s, bid: s.move == PASS and str(s.rival) == move_in(bid),
    "<under>, your chance to make <bid> is <chance>": lambda s, u, bid, c: s.has_chance(u, c, bid),
    "<under>, your (?:side's )?chance to (lose|take) every trick is <chance>": lambda s, u, verb, c: (
        s.has_chance(u, c) and s.bid.points >= 42 and (verb == "lose") == s.trump.is_nello
    ),
    "you hold (.*)": Said.holds,
    "<under>, (?:you would have (.*?))?(?:(?:, and )?the chance is <chance>)?": _would_have,
    "<bid> needs every trick, for <stake>": lambda s, bid, amount: s.stakes(s.named(bid), amount),
    "with your (\\w+) doubles and your partner's trump, the chance is <chance>": lambda s, count, c: (
        NUMBERS[count] == sum(tile.is_double for tile in s.view.hand) and s.chance(s.bid) == c
    ),
    "<standing>": Said.stands,
    "<standing>, and if you pass, your side wins the hand <chance> of the time": lambda s, who, bid, c: (
        s.stands(who, bid) and s.passing(c)
    ),
    "that outbids your partner, but it wins the game more often than passing": lambda s: (
        s.is_over_partner and s.rival == PASS
    ),
    "that outbids your partner: if you pass, your side wins the hand <chance> of the time": lambda s, c: (
        s.is_over_partner and s.passing(c)
    ),
    "<standing>, and if they make it they win the game": lambda s, who, bid: (
        s.stands(who, bid) and who != "your partner" and s.winners(s.view.bid, True, is_ours=False) == {"them"}
    ),
    "if you pass, your side wins the hand <chance> of the time": Said.passing,
    "the other three passed, so you must bid(?:, and (\\d+) is enough)?": lambda s, bid: (
        s.is_last and not s.view.bid and s.view.rules.all_pass == "forced" and (not bid or s.is_least(bid))
    ),
    "you speak last, so (\\d+) is enough": lambda s, bid: s.is_last and s.is_least(bid),
    "a pass throws (?:the hand in, which costs nothing|in a hand that is worth more)": lambda s: (
        s.is_last and not s.view.bid and PASS in s.view.legal
    ),
    "a pass gives up a hand that is worth more": lambda s: s.move == PASS,
    "your partner has yet to speak": lambda s: all(step.seat != (s.view.seat + 2) % 4 for step in s.view.history),
    "making your bid wins the game": lambda s: s.winners(s.move, True) == {"us"},
    "making <bid> would leave you short": lambda s, bid: s.winners(s.named(bid), True) == {None},
    "a set would lose the game": lambda s: s.winners(s.bid, False) == {"them"},
    "a set would cost <stake>": lambda s, amount: s.stakes(s.bid, amount),
    "a set loses the game even at <bid>, so a set at <bid> costs no more": lambda s, bid, higher: (
        s.winners(s.named(bid), False) == {"them"} and s.named(higher) == s.move
    ),
    "<bid> would risk <stake>, and making <bid> already wins the game": lambda s, bid, amount, lower: (
        s.stakes(s.named(bid), amount) and s.named(lower) == s.move and s.winners(s.move, True) == {"us"}
    ),
    "<bid> would risk <stake>, enough to lose the game": lambda s, bid, amount: (
        s.stakes(s.named(bid), amount) and s.winners(s.bid, False) == {"them"}
    ),
    "<bid> would risk <stake>, and your chance to make it is <chance>": lambda s, bid, amount, c: (
        s.stakes(s.named(bid), amount) and s.chance(s.bid) == c
    ),
    "that is good enough to play for <stake>": lambda s, amount: s.stakes(s.move, amount),
    "at (\\d+) you can lose a trick with (ten|five) count in it": lambda s, bid, count: (
        s.move.points == int(bid) <= 42 - {"ten": 11, "five": 6}[count] < s.rival.points
    ),
    "above (31|36) you cannot": lambda s, bid: s.move.points <= int(bid) < s.rival.points,
    "at (\\d+) your chance falls to <chance>": lambda s, bid, c: (
        s.move != PASS and s.rival.points == int(bid) and s.chance(s.rival) == c
    ),
    "<bid> would score no more": lambda s, bid: (
        len({scoring.award(s.view.rules, 0, each.points, True, (41, 1)) for each in (s.move, s.named(bid))}) == 1
    ),
    "(?:nello|sevens).* needs a bid of 42 or more": lambda s: s.trump.is_nello or s.trump.is_sevens,
    "<bid> is harder to outbid: it wins the bidding <chance> of the time, against <chance> for <bid>": (
        lambda s, bid, ours, theirs, other: (
            not s.is_last and [ours, theirs] == [percent(s.forecast(s.named(each)).stands) for each in (bid, other)]
        )
    ),
    "<bid> is easy to outbid: its chance to win the bidding is <chance>": lambda s, bid, c: (
        not s.is_last and percent(s.forecast(s.named(bid)).stands) == c
    ),
    "even so, another choice wins the game more often": lambda s: int(s.chance(s.bid).strip("over %")) >= 50,
    "<bid> plays for only <stake>, and the hand is worth more": lambda s, bid, amount: (
        s.named(bid) == s.move and s.stakes(s.move, amount)
    ),
    "<bid> does not make the most of this hand, at this score": lambda s, bid: s.named(bid) == s.move,
    "(?:it|that still) wins the game more often than .*": lambda s: s.rival is not None,
}
PATTERNS = {re.compile(re.sub("<\\w+>", lambda part: PARTS[part[0]], claim)): check for claim, check in CLAIMS.items()}


def choices(turns):
    random = Random(1)
    for view in turns:
        likely = [*view.legal[:3], *view.legal[-3:], random.choice(view.legal)]
        for _ in range(3):
            best, other = random.choice(likely), random.choice(likely)
            yield view, best, None if other == best else other


def test_every_sentence_is_true(engine, turns):
    used = Counter()
    for view, best, rival in choices(turns):
        texts = [(why(view, NAMES, best, rival, 0), best)]
        texts += [(what_goes_wrong(view, NAMES, rival, best, 0), rival)] if rival else []
        for text, move in texts:
            said = Said(engine, view, move, rival)
            for sentence in text.lower().removesuffix(".").split(". "):
                match = next(filter(None, (pattern.fullmatch(sentence) for pattern in PATTERNS)), None)
                assert match and PATTERNS[match.re](said, *match.groups()), (sentence, text, view)
                used[match.re] += 1
    assert used.keys() == PATTERNS.keys()


def test_a_reason_is_short_and_owns_up_to_what_tells_against_it(engine, turns):
    for view, best, rival in choices(turns):
        text, said = why(view, NAMES, best, rival, 0), Said(engine, view, best, rival)
        assert ("outbids your partner" in text) == said.is_over_partner
        assert len(text) <= 240 or (said.is_over_partner and rival not in (None, PASS)), text
        if best == PASS and not view.bid and (chance := re.search(r"(\d+)%", text)) and int(chance[1]) > 50:
            assert "But passing" in text


def test_a_chance_that_a_ranking_shows_is_quoted_from_it(engine, turns):
    view = next(view for view in turns if view.stage == "bid" and view.bid)
    assert "wins the hand over 99% of" in why(view, NAMES, PASS, None, 0, {PASS: SimpleNamespace(hand=1.1)})


def test_what_goes_wrong_does_not_give_the_answer_away(engine, turns):
    for view, best, move in choices(turns[::4]):
        if move is None:
            continue
        text = what_goes_wrong(view, NAMES, move, best, 0)
        if isinstance(best, Trump):
            assert text == what_goes_wrong(view, NAMES, move, view.legal[0], 0)
            assert under(best) not in text.lower() or trump_name(best) in trump_name(move)
        elif best.points < move.points:
            assert text == what_goes_wrong(view, NAMES, move, PASS, 0) and "pass" not in text
        elif best.points > move.points:
            assert not re.search(rf"\b{best.points}\b(?!%| count)", text)


def test_an_opponent_with_no_clear_name_is_given_by_place(engine, turns):
    view = next(view for view in turns if view.stage == "bid" and view.bidder == (view.seat - 1) % 4)
    assert why(replace(view, scores=(0, 0)), ["You"] * 4, PASS, None, 0).startswith("The player on your right has ")
