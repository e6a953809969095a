"""Practice games that start from a position."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from allfives import Drew, Game, Laid, Passed, Rules, read_record, write_record
from allfives.core.errors import InvalidError
from allfives.core.shuffle import Dealer
from allfives.games.fives.coach import advice
from allfives.games.fives.rules.redeal import fitting_deals
from allfives.games.fives.views import position_of
from allfives.tables import actions, changes, commands, next_game
from allfives.tables.events import Sat, decode, decode_first
from allfives.tables.table import Table
from tests.games.fives.games import dealt, played, random_game, random_rules
from tests.loops import bounded

ASKED = {"table": "6-6, 6-3, 6-2", "hand": "5-0 4-2 3-2 3-3", "held": [7], "scores": [60, 85], "lacks": [[4, 1]]}


def play_on(position, seats=None):
    seats = seats or ["open" if seat == position["seat"] else "cpu:medium" for seat in range(len(position["held"]))]
    made = commands.make(position["rules"], seats, "host", Dealer())
    events = commands.start_from(made, json.loads(json.dumps(position)), Dealer())
    return changes.begin("id", [*events, Sat(position["seat"], "Ann", "digest")], Dealer())


def moments(games):
    """Hands in play, under every option, each with any seat."""
    for seed in range(games):
        rng = random.Random(seed)
        for game in islice(random_game(rules := random_rules(rng), seed), seed % 7, 40, 7):
            if not game.is_over:
                yield game.hand, rng.randrange(rules.players)


def missing_suits(hand, seat):
    """The suits that were open when the seat last drew or passed, if it has not drawn a tile to keep since."""
    suits, missing = set(), set()
    for step in hand.history:
        suits = {end.suit for end in step.ends} if isinstance(step, Laid) else suits
        missing = suits if isinstance(step, Drew | Passed) and step.seat == seat else missing
    has_drawn = hand.history and isinstance(hand.history[-1], Drew) and hand.turn == seat
    return set() if has_drawn else missing


def test_any_moment_can_be_played_on_with_the_unseen_tiles_dealt_afresh():
    fresh = lacking = 0
    for hand, seat in moments(60):
        table = play_on(position_of(hand.view(seat), "ABCD", hand)).table
        new = table.state.game.hand
        assert table.is_practice
        assert (new.layout, new.scores, new.turn) == (hand.layout, hand.scores, hand.turn)
        assert (new.view(seat).hand, new.view(seat).held) == (hand.tiles[seat], hand.view(seat).held)
        for other in range(hand.rules.players):
            assert all(missing_suits(hand, other).isdisjoint(tile) for tile in new.tiles[other])
            lacking += bool(missing_suits(hand, other))
        fresh += list(map(set, new.tiles)) != list(map(set, hand.tiles))
    assert fresh > 150
    assert lacking > 50


def test_a_game_that_was_played_on_can_be_played_on_again():
    hand = play_on(advice.describe(ASKED)["position"]).table.state.game.apply("3-3").hand
    again = play_on(position_of(hand.view(0), "AB")).table.state.game.hand
    assert (again.layout, again.turn) == (hand.layout, hand.turn)
    assert all({4, 1}.isdisjoint(tile) for tile in again.tiles[1]) or isinstance(hand.history[-1], Drew)


def test_nobody_is_dealt_a_double_that_they_would_have_had_to_lead():
    game = played(dealt("hand_size=3", "2-2 2-1 4-0", "2-6 5-1 3-0"), "2-2")
    deals = list(islice(fitting_deals(game.view(0), random.Random(0)), 200))
    times_held = Counter(str(tile) for deal in deals for tile in deal.hands[1])
    assert not {"3-3", "4-4", "5-5", "6-6"} & set(times_held)
    assert len(times_held) == 21
    assert max(times_held.values()) < 2 * 200 * 3 / 21


def test_the_game_is_stored_played_to_its_end_and_swapped():
    entries, table = play_on(
        advice.describe(ASKED | {"rules": "all-fives first_lead=lot next_lead=domino"})["position"]
    )
    first = table.state.game.hand
    assert all({4, 1}.isdisjoint(tile) for tile in first.tiles[1])
    for _ in bounded():
        if table.phase == "over":
            break
        action = {"ready": table.state.hand_number + 1}
        action = {"seq": table.seq, "play": str(table.state.view(0).legal[0])} if table.state.turn == 0 else action
        events = table.state.cpu_turn(table) if table.cpu_on_turn else actions.act(table, 0, action)
        more, table = changes.apply(table, events, Dealer())
        entries += more
    assert entries[0].kind == "made-2"
    assert Table.new("id", decode_first(entries[0])).after(decode(table.game, each) for each in entries[1:]) == table
    assert read_record(table.record()).game.scores == table.state.game.scores
    swapped = changes.begin("other", next_game.swap(table, 0, "host", "own", Dealer()), Dealer()).table
    assert (swapped.people, swapped.state.game.hand) == ((1,), first)


def test_a_table_draws_the_lot_that_the_secret_gives():
    class Seeded(Dealer):
        def lot(self, rules, secret, hand_number, entropy):
            return 2

    made = commands.make("first_lead=lot", ["open", "cpu:easy", "cpu:easy"], "host", Seeded())
    entries, table = changes.begin("id", [made, Sat(0, "Ann", "digest")], Seeded())
    assert [entry.kind for entry in entries[-2:]] == ["drew-lot", "dealt"]
    assert (table.state.turn, len(table.state.view(2).legal)) == (2, 5)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"turn": None}, "hand is over"),
        ({"hand": []}, "must be known"),
        ({"hand": ["6-6", "4-2", "3-2", "3-3"]}, "No deal"),
        ({"hand": ["4-2", "4-2", "3-2", "3-3"]}, "No deal"),
        ({"held": [4, 27]}, "No deal"),
        ({"held": [3, 7]}, "No deal"),
        ({"held": [4, 1]}, "No deal gives"),
        ({"scores": [100, 0]}, "already won"),
        ({"history": [{"seat": 1, "action": "draw"}]}, "out of turn"),
        ({"opening": {"laid": 3, "lacks": [[], [9]]}}, "suits from 0 to 6"),
        ({"layout": 5}, "must be a list"),
    ],
)
def test_a_position_that_cannot_be_is_refused(change, words):
    with pytest.raises(InvalidError, match=words):
        play_on(advice.describe(ASKED)["position"] | change)


def test_only_the_positions_seat_is_a_persons():
    view = Game.new(replace(Rules.parse(), target=50), seed=1).view(0)
    with pytest.raises(InvalidError, match="seat 0 is open and the others are CPUs"):
        play_on(position_of(view, "AB"), ["open", "open"])


def test_a_rotating_lead_goes_on_from_whoever_led_and_not_from_whoever_is_on_turn():
    game = Game.new("partners", seed=1)
    for _ in range(2):
        game = game.apply(game.hand.legal[0])
    table = play_on(position_of(game.view(game.turn), "ABCD")).table
    hand = play_on(position_of(table.state.view(game.turn), "ABCD")).table.state.game.hand
    assert hand.leader == game.turn != game.hand.leader == hand.led_by
    for _ in bounded():
        if hand.end:
            break
        hand = hand.apply(hand.legal[0])
    read = read_record(write_record(Game(game.rules, (hand,)))).game
    assert read.deal(game.hand.deal).turn == (game.hand.leader + 1) % 4


def test_where_hands_are_played_out_a_position_can_be_past_the_target_but_only_in_mid_hand():
    asked = ASKED | {"rules": "finish=hand-end", "scores": [105, 85]}
    game = play_on(advice.describe(asked)["position"]).table.state.game
    assert read_record(write_record(game)).game == game
    before_the_lead = asked | {"table": "", "hand": "5-0 4-2 3-2 3-3 6-6 6-3 6-2", "lacks": None}
    assert "already won" in advice.describe(before_the_lead)["problem"]
