"""The facts and the words of every kind of idea, over seeded positions. The forecasts are made up, so no net is run."""

import re
from collections import defaultdict
from dataclasses import astuple
from functools import cache
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.coach.reasons import choosing, plain
from allfives.games.texas42.coach.reasons.evidence import LIKELY, Evidence
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.coach.reasons.statistic import Statistic
from allfives.games.texas42.coach.speech import Voice
from allfives.games.texas42.rules.trumps import count_of, points_of
from tests.games.texas42.coach.reasons.checks import CHECKS
from tests.games.texas42.coach.reasons.referee import Referee
from tests.games.texas42.players.positions import moments

KINDS = [kind.kind for kind in (*choosing.FOR_TRICKS, *choosing.FOR_NELLO, *choosing.AGAINST_NELLO)]
NAMES = ["Ann", "You", "<b>Zoë</b>", "di"]
_TILE = re.compile(r"\b\d-\d\b")
_SLIPS = re.compile(
    r"  |\.\.| [.,:]|[{}]|None\b|\b[Yy]ou (is|has|plays|takes)\b|\bYou (has|plays)|\w You\b|\bDi\b|\b[Nn]o tiles\b"
    r"|\b(one|1) (more |unseen |other |higher )?(tile|point|trump|winner)s"
    r"|\b(only|of|against) no\b|\b0 (count|points)"
    r"|\b(two|three|four|five|six) tiles beats|\bthe (and|or|[.,])|\bsixe\b"
    r"|\bthe ones\b|\bno unseen tiles|leading them|which it takes"
)


@cache
def turns():
    """Turns with a choice of tiles. Nello is rarer, so more of it is kept."""
    hands = [hand for hand in moments() if hand.trump and len(hand.legal) > 1 and not hand.trump.is_sevens]
    nello = [hand for hand in hands if hand.trump.is_nello]
    random = Random(1)
    return random.sample([hand for hand in hands if not hand.trump.is_nello], 500) + random.sample(nello, 150)


@cache
def found():
    """By kind, each idea that the table shows for any tile against any other."""
    ideas = defaultdict(list)
    for hand in turns():
        referee, at = Referee(hand), Situation(hand.view(hand.turn))
        pairs = list(permutations([Outlook(at, tile) for tile in hand.legal], 2))
        for best, rival in Random(0).sample(pairs, min(len(pairs), 8)):
            for idea in choosing.on_the_table(best, rival):
                ideas[idea.kind].append((idea, referee, best, rival))
    return ideas


def forecast(random, tile=None):
    trick = 1.0 if tile and tile.is_sure else 0.0 if tile and tile.is_lost else random.random()
    won = {each: random.random() for each in TILES if count_of(each)}
    lost = {each: random.random() * (1 - chance) for each, chance in won.items()}
    others = {name: random.random() for name in ("hand", "trumped", "next_trick")}
    return SimpleNamespace(trick=trick, points=42 * random.random(), won=won, lost=lost, **others)


def test_every_kind_has_a_check_and_a_name_of_its_own():
    assert sorted(KINDS) == sorted(CHECKS)


@pytest.mark.parametrize("kind", KINDS)
def test_an_ideas_facts_are_true(kind):
    assert found()[kind], "no position shows this idea"
    for idea, referee, best, rival in found()[kind][:150]:
        CHECKS[kind](idea, referee, best.tile, rival.tile)


def test_a_trick_is_called_sure_or_lost_exactly_when_every_deal_that_fits_makes_it_so():
    for hand in turns()[::3]:
        referee, at = Referee(hand), Situation(hand.view(hand.turn))
        for tile in hand.legal:
            outlook = Outlook(at, tile)
            assert (outlook.is_sure, outlook.is_lost) == (referee.is_sure(tile), referee.is_lost(tile))


@pytest.mark.parametrize("kind", KINDS)
def test_an_ideas_words_state_only_its_facts_and_its_forecasts(kind):
    random, said = Random(kind), 0
    for idea, referee, best, rival in random.choices(found()[kind], k=300):
        odds = Evidence(forecast(random, best), forecast(random, rival), False)
        if said < 12 and idea.is_borne_out(odds, best, rival):
            said += 1
            say = Speech(referee.view, NAMES, best, rival, odds)
            _check_words(idea.merit(say), idea, say, {best.tile, rival.tile, best.top, rival.top})
            _check_words(idea.flaw(say), idea, say, {rival.top})
            assert str(best.tile) not in idea.flaw(say)
    assert said


def test_without_a_difference_in_the_forecasts_only_a_fact_about_this_trick_is_a_reason():
    random, used = Random(0), set()
    for kind in KINDS:
        for idea, _, best, rival in found()[kind][:20]:
            same = forecast(random)
            if idea.is_borne_out(Evidence(same, same, True), best, rival):
                used.add(kind)
    assert used == {"win-hand", "save-hand", "stay-under", "win-cheaply", "spare-partner"}


def test_no_idea_is_given_for_a_tile_that_the_forecasts_find_worse():
    random = Random(0)
    for _, _, best, rival in (found()[kind][0] for kind in KINDS):
        here, there = forecast(random, best), forecast(random, rival)
        here.hand, there.hand = 0.4, 0.5
        assert choosing.borne_out(best, rival, Evidence(here, there, False)) is None


@pytest.mark.parametrize(
    ("hands", "scores_points", "merit"),
    [
        ((0.712, 0.58), False, "makes the bid 71% of the time, against 58% with"),
        ((1.0, 0.9), False, "makes the bid over 99% of the time, against 90% with"),
        ((1.0, 1.0), True, "ends with 36.5 points on average, against 31.0 with"),
        ((0.5, 0.6), False, "a matter of judgment"),
        ((0.22, 0.21), False, "a matter of judgment"),
    ],
)
def test_a_statistic_gives_only_a_figure_that_favours_the_tile(hands, scores_points, merit):
    _, referee, best, rival = next(each for each in found()["throw-off"])
    here, there = forecast(Random(0)), forecast(Random(0))
    (here.hand, there.hand), here.points, there.points = hands, 36.5, 31
    say = Speech(referee.view, NAMES, best, rival, Evidence(here, there, scores_points))
    assert merit in Statistic().merit(say) and str(best.tile) not in Statistic().flaw(say)


def test_a_statistic_names_a_count_tile_only_if_its_fate_changes():
    _, referee, best, rival = found()["guard-count"][0]
    here, there, tile = forecast(Random(0)), forecast(Random(0)), Tile(6, 4)
    here.hand, there.hand = 0.7, 0.6
    say = Speech(referee.view, NAMES, best, rival, Evidence(here, there, False))
    assert "less often" not in Statistic().merit(say)
    here.lost[tile], there.lost[tile] = 0.2, 0.45
    assert Statistic().merit(say).endswith("The opponents get the 6-4 less often: 20%, against 45%.")


def test_what_is_said_of_a_tile_alone_comes_true():
    random, seen = Random(3), set()
    for hand in random.sample([hand for hand in moments() if hand.trump], 800):
        tile = random.choice(hand.legal)
        text, after = plain.about(Voice(hand.view(hand.turn), NAMES), tile), hand.apply(tile)
        while after.trick:
            after = after.apply(random.choice(after.legal))
        is_ours, bidders = after.tricks[-1].winner % 2 == hand.turn % 2, hand.bidder % 2
        need = min(hand.bid.points, 42)
        claims = {
            "sure of this trick": is_ours,
            "makes the bid": hand.points[bidders] < need <= after.points[bidders],
            "that sets": hand.points[1 - bidders] <= 42 - need < after.points[1 - bidders],
            "and is set": after.end == "set",
            "last tile": len(hand.tiles[hand.turn]) == 1,
            "only tile that follows": len(hand.legal) == 1,
            "sevens": hand.trump.is_sevens,
        }
        seen |= {claim for claim in claims if claim in text}
        assert all(is_true for claim, is_true in claims.items() if claim in text), text
    assert seen == set(claims)


def test_a_hand_is_called_lost_on_this_trick_exactly_when_every_tile_loses_it():
    said = set()
    for hand in turns():
        if not hand.trick:
            continue
        r, text = Referee(hand), plain.hand_is_lost(hand.view(hand.turn))
        if hand.trump.is_nello:
            is_lost = r.is_bidding and all(r.takers(tile) == {r.me} for tile in hand.legal)
        else:
            is_lost = all(
                r.settles_for(r.me + 1, points_of([*r.played, tile])) and r.is_lost(tile) for tile in hand.legal
            )
        assert bool(text) == is_lost and (not text or ("sets you" in text) == r.is_bidding)
        said.add(text)
    assert len(said) == 3


def _check_words(text, idea, say, tiles):
    assert text.endswith(".") and len(text) <= 240 and not _SLIPS.search(text), text
    assert all(each[0].isupper() or each.startswith(tuple(NAMES)) for each in text.split(". ")), text
    values = {value for field in vars(idea).values() for value in (field, *(field if type(field) is tuple else ()))}
    assert set(map(Tile.parse, _TILE.findall(text))) <= tiles | values, text
    numbers = values | {say.better.count, say.worse.count, *(astuple(idea.stakes) if "stakes" in vars(idea) else ())}
    assert set(map(int, re.findall(r"\b\d+\b(?!%)", _TILE.sub("", text)))) <= numbers, text

    both = say.odds.here, say.odds.there
    chances = [chance for each in both for chance in (each.trick, 1 - each.trick, each.trumped, each.next_trick)]
    chances += [chance[say.best] for chance in (say.odds.there.won, say.odds.there.lost) if say.best in chance]
    figures = list(map(int, re.findall(r"(\d+)%", text)))
    assert all(any(abs(figure - 100 * chance) <= 1 for chance in chances) for figure in figures), text
    if "likely" in text and figures:
        assert figures[0] >= 100 * LIKELY, text
    if re.search(r"\bsure\b", text):
        assert say.better.is_sure or say.worse.is_lost, text
    at = say.better.at
    assert at.count_matters or not re.search(r"\bcount\b|\bpoints?\b", text), text
    assert not at.is_settled or not re.search(r"\bsets?\b|the bid\b", text), text
    assert "back in" not in text or (at.count_matters and (at.is_settled or at.they_need > 1)), text
    assert "from the top" not in text or at.trumps_in(at.unseen), text
    assert "obody else has" not in text or not at.of_suit(at.unseen, say.better.called), text
    assert not at.is_lead or not re.search(r"^Shed|^Get rid|is your last", text), text
    assert at.trump.suit is not None or "trump" not in text.lower(), text
