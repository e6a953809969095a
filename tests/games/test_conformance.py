"""What every game in GAMES must do, tried through the shared code alone. A new game or preset is tested at once."""

import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from allfives import games
from allfives.core.errors import AllFivesError, InvalidError, NotNowError
from allfives.core.game import Dealt
from allfives.core.stored_rules import stored_rules
from allfives.games import GAMES
from allfives.scorecards import commands as card_commands
from allfives.scorecards.card import Card
from allfives.scorecards.view import Standing, card_json
from allfives.tables import actions, changes, commands, waiting_room
from allfives.tables.events import decode
from tests.loops import bounded
from tests.tables.tables import TABLE_ID, SeededDealer, replay, view_of

SEATINGS = [(preset, players) for preset, game in GAMES.items() for players in game.players_of(preset)]
# With the presets, these give every option of Texas 42 each of its values.
SEATINGS += [("texas-42 scoring=points nello=yes sevens=yes", 4), ("social-42 scoring=points target=500 sevens=yes", 4)]
TILE = re.compile(r'(?<=[" ])[0-6]-[0-6](?=[" ])')

every_seating = pytest.mark.parametrize(("preset", "players"), SEATINGS)
every_preset = pytest.mark.parametrize("preset", GAMES)


def every_preset_with(part):
    return pytest.mark.parametrize("preset", [preset for preset, game in GAMES.items() if getattr(game, part)])


@cache
def whole_game(preset, players):
    """A game of random people against the weakest CPU: the table after each change, and all that was stored."""
    random, dealer = Random(players), SeededDealer()
    seats = [f"cpu:{next(iter(games.game_for(preset).levels))}", *["open"] * (players - 1)]
    entries, table = changes.begin(TABLE_ID, [commands.make(preset, seats, "host", dealer)], dealer)
    tables = [table]
    for _ in bounded():
        if table.phase == "over":
            break
        more, table = changes.apply(table, next_events(table, random), dealer)
        tables, entries = [*tables, table], entries + more
    return tables, entries


def next_events(table, random):
    state = table.state
    if table.phase == "waiting":
        return waiting_room.sit(table, "Zoë", None, f"token {table.seq}")
    if table.phase == "between-hands":
        return actions.act(table, min(set(table.people) - table.ready), {"ready": state.hand_number + 1})
    if state.timer:
        return commands.time_out(table, state.timer.seq)
    if table.cpu_on_turn:
        return state.cpu_turn(table)
    play = random.choice(view_of(table, state.turn)["legal"])
    return actions.act(table, state.turn, {"seq": table.seq, "play": play})


def first_choice(preset, players):
    """The first table at which a person has more than one play."""
    tables = (table for table in whole_game(preset, players)[0] if table.state.turn in table.people)
    return next(table for table in tables if len(view_of(table, table.state.turn)["legal"]) > 1)


def test_no_two_games_share_a_name_and_each_has_the_levels_that_a_stand_in_needs():
    kinds = set(GAMES.values())
    assert len({game.name for game in kinds}) == len(kinds)
    assert sum(len(game.presets) for game in kinds) == len(GAMES)
    assert all(tuple(games.load(each.folder).presets) == each.presets for each in games.LISTINGS)
    assert all(not game.levels["medium"].compiled for game in kinds)


@every_seating
def test_rules_pick_their_game_and_read_back(preset, players):
    rules, name = games.parse_rules(f" {preset.upper().replace('-', ' ')} ", players), preset.split()[0]
    assert (games.game_for(preset), rules.preset, rules.players) == (GAMES[name], name, players)
    assert games.parse_rules(str(rules), players) == games.parse_rules(stored_rules(rules), players) == rules
    assert {rules.side(seat) for seat in range(players)} == set(range(rules.sides))
    assert all(sentence.endswith(".") for sentence in games.rules_json(rules)["rules_in_words"])
    with pytest.raises(AllFivesError, match="colour"):
        games.parse_rules(f"{preset} colour=red", players)


@every_seating
def test_a_game_reaches_its_end_and_its_log_replays_to_the_same_table(preset, players):
    tables, entries = whole_game(preset, players)
    for table in tables:
        state = table.state
        assert (state.turn is not None) == (table.phase == "playing")
        assert (state.winner is not None) == (table.phase == "over")
        assert (state.timer is None) == (table.phase in ("waiting", "playing", "between-hands", "over"))
    assert tables[-1].state.winner in range(tables[-1].rules.sides)
    for table in (tables[len(tables) // 2], tables[-1]):
        assert replay(entries[: table.seq]) == table


@every_seating
def test_no_view_shows_a_tile_in_another_hand(preset, players):
    for table in whole_game(preset, players)[0][::3]:
        views = {seat: view_of(table, seat) for seat in (None, *range(players))}
        assert ("hand" in views[None], views[None]["legal"]) == (False, [])
        for seat, view in views.items() if table.state.turn is not None else ():
            others = {tile for other in range(players) if other != seat for tile in views[other]["hand"]}
            assert view["game"] == table.game.name
            text = json.dumps({**view, "rules_in_words": None})
            assert others.isdisjoint(TILE.findall(text))
            assert set(view.get("hand", ())) <= set(TILE.findall(text))
            assert (table.made.secret in text, bool(view["legal"])) == (False, seat == table.state.turn)


@every_seating
def test_a_seats_first_view_and_play_do_not_depend_on_the_other_hands(preset, players):
    tables, entries = whole_game(preset, players)
    first = next(table for table in tables if table.state.hand_number)
    before, dealt = replay(entries[: first.seq - 1]), decode(first.game, entries[first.seq - 1])
    seat, twins = first.state.turn, []
    hidden = [tile for other, tiles in enumerate([*dealt.hands, dealt.boneyard]) if other != seat for tile in tiles]
    for seed in range(30):
        tiles = iter(Random(seed).sample(hidden, len(hidden)))
        hands = [own if other == seat else [next(tiles) for _ in own] for other, own in enumerate(dealt.hands)]
        twins.append(before.after([Dealt(hands, list(tiles))]))
    twins = [twin for twin in twins if twin.state.turn == seat]  # who leads may depend on the deal
    assert twins
    assert all(view_of(twin, seat) == view_of(first, seat) for twin in twins)
    cpus = tuple(each._replace(level="medium") for each in first.seats)
    plays = [(table := replace(twin, seats=cpus)).state.cpu_turn(table)[0] for twin in (first, *twins)]
    assert plays == plays[:1] * len(plays)


@every_seating
def test_a_wrong_action_is_refused_by_its_code(preset, players):
    table = first_choice(preset, players)
    seat = table.state.turn
    play = view_of(table, seat)["legal"][0]
    for who, action, code in [
        (seat, {"seq": table.seq - 1, "play": play}, "stale"),
        ((seat + 1) % players, {"seq": table.seq, "play": play}, "not_your_turn"),
        (seat, {"seq": table.seq, "play": "tea"}, "illegal_play"),
        (seat, {"ready": table.state.hand_number + 1}, "hand_not_over"),
    ]:
        with pytest.raises((NotNowError, InvalidError)) as refused:
            actions.act(table, who, action)
        assert refused.value.code == code


@every_seating
def test_a_record_reads_back(preset, players):
    table = whole_game(preset, players)[0][-1]
    record = games.read_record(table.record())
    assert (record.rules, games.write_record(record)) == (table.rules, table.record())
    assert record.hands == table.state.finished_hands


@every_preset_with("load_coach")
def test_the_coach_can_step_through_a_record(preset):
    table = whole_game(preset, GAMES[preset].players_of(preset)[-1])[0][-1]
    record, coach = games.read_record(table.record()), table.game.coach()
    outline = coach.outline(record)
    assert (outline["winner"], outline["scores"]) == (table.state.winner, view_of(table, None)["scores"])
    assert len(coach.positions(record, 1, 0)) == outline["plays"][0] + 1


@every_preset
def test_a_scorecard_is_won_at_the_target(preset):
    card = Card.new("card", card_commands.begin(["Ann", "Bob"], preset, "token"))
    target = card.rules.options["target"]
    card = card.after([card_commands.write(card, "a", 1, points=target, ends_hand=True)])
    shown = card_json(Standing(card, card.seq, (0, 1)))
    assert (shown["scores"], shown["winner"]) == ([0, target], 1)


@every_preset_with("load_encoding")
def test_the_encoding_numbers_each_play_and_back(preset):
    table = first_choice(preset, GAMES[preset].players_of(preset)[0])
    encoding, view = table.game.load_encoding(), table.state.view(table.state.turn)
    assert len(encoding.observe(view)) == encoding.OBSERVATION_SIZE
    for play in view.legal:
        action = encoding.action_of(view, play)
        assert action in range(encoding.ACTIONS)
        assert encoding.action_of(view, encoding.play_of(view, action)) == action


@pytest.mark.slow
@every_preset_with("load_coach")
def test_a_hint_is_a_legal_play_with_a_reason(preset):
    table = first_choice(preset, GAMES[preset].players_of(preset)[0])
    seat = table.state.turn
    hint = table.game.coach().hint(table.state.view(seat), [each.name for each in table.seats])
    assert hint["play"] in view_of(table, seat)["legal"]
    assert hint["why"].endswith(".")
