"""What a game does to a rating."""

from itertools import permutations, product
from random import Random
from statistics import mean

import pytest

from allfives.games import GAMES, parse_rules
from allfives.ratings import scale
from allfives.ratings.model import NEW, Rating, after_game, of_level, seating_of, shown

LEVELS = ("easy", "medium", "hard", "expert")
TABLES = [(game, seating) for game, seatings in scale.SPREADS.items() for seating in seatings]


def against(game, seating, rating, level, won):
    """The rating after a first or last place, at a table of CPUs of one level."""
    sides = [[of_level(game, level)] * int(size) for size in seating.split("v")]
    sides[0][0] = rating
    ranks = list(range(len(sides)))
    return after_game(game, sides, ranks if won else ranks[::-1])[0][0]


def after_many(game, seating, level, won, games):
    rating = NEW
    for _ in range(games):
        rating = against(game, seating, rating, level, won)
    return rating


def test_every_level_and_seating_of_every_game_is_on_the_scale():
    for game in GAMES.values():
        points = [of_level(game.name, level).mu for level in game.levels]
        assert points == sorted(set(points))
        assert shown(of_level(game.name, "medium")) == {"rating": 1500, "uncertainty": 0, "provisional": False}
    for text, players in [("all-fives", 2), ("all-fives", 3), ("all-fives", 4), ("partners", 4), ("texas-42", 4)]:
        rules = parse_rules(text, players)
        assert seating_of([[NEW] * (players // rules.sides)] * rules.sides) in scale.SPREADS[GAMES[text].name]


@pytest.mark.parametrize(("game", "seating"), TABLES)
def test_the_number_shown_rises_with_a_win_and_falls_with_a_loss(game, seating):
    for level, mu, sigma in product(LEVELS, (1250, 1501.5, 1950), (20, 45, NEW.sigma)):
        before = Rating(mu, sigma)
        lost, won = (shown(against(game, seating, before, level, won))["rating"] for won in (False, True))
        assert lost < shown(before)["rating"] < won


def test_an_upset_moves_more_than_an_expected_result_and_a_newcomer_more_than_a_regular():
    def gain(rating, level):
        return against("fives", "1v1", rating, level, True).mu - rating.mu

    regular = Rating(1500, 45)
    assert gain(regular, "easy") < gain(regular, "expert") < gain(NEW, "easy") < 100


@pytest.mark.parametrize(("game", "seating"), [("fives", "1v1"), ("texas-42", "2v2")])
def test_endless_wins_and_endless_losses_stay_within_bounds(game, seating):
    winner = after_many(game, seating, "easy", True, 500)
    assert winner.mu == of_level(game, "easy").mu + scale.WIDEST_GAP
    assert against(game, seating, winner, "easy", False).mu < winner.mu - 5
    assert against(game, seating, winner, "expert", True).mu > winner.mu + 1
    assert against(game, seating, Rating(2500, 45), "easy", True).mu == 2500
    assert against(game, seating, Rating(100.5, 200), "easy", False).mu == scale.LOWEST


def test_losing_to_a_far_stronger_player_costs_less_than_a_point_and_never_widens_past_a_newcomer():
    assert against("fives", "1v1", Rating(4500, NEW.sigma), "easy", True).sigma == NEW.sigma
    assert 899 < against("fives", "1v1", Rating(900, 45), "expert", False).mu < 900


def test_a_cpu_partner_takes_none_of_a_persons_change_and_a_settled_partner_little():
    medium, settled = of_level("texas-42", "medium"), Rating(1500, 60)
    with_cpu = after_game("texas-42", [[NEW, medium], [medium, medium]], [0, 1])[0]
    with_person = after_game("texas-42", [[NEW, settled], [medium, medium]], [0, 1])[0]
    assert with_cpu[0].mu == pytest.approx(with_person[0].mu, abs=1)
    assert with_cpu[0].mu - 1500 > 8 * (with_person[1].mu - 1500) > 0


def test_only_the_winner_gains_however_the_sides_are_listed_or_the_others_placed():
    players = [Rating(1500, 80), Rating(1600, 60), Rating(1400, 200), of_level("fives", "hard")]
    expected = [side[0] for side in after_game("fives", [[each] for each in players], [0, 1, 1, 1])]
    assert [(new.mu > old.mu) - (new.mu < old.mu) for old, new in zip(players, expected, strict=True)] == [1, -1, -1, 0]
    for order in permutations(range(4)):
        after = after_game("fives", [[players[each]] for each in order], [10 * each + 1 for each in order])
        assert [side[0] for side in after] == [pytest.approx(expected[each]) for each in order]


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_among_equals_the_winner_gains_about_what_the_others_lose(sides):
    first, *others = (side[0].mu - 1500 for side in after_game("fives", [[Rating(1500, 45)]] * sides, range(sides)))
    assert first == pytest.approx(-sum(others), rel=0.05)


def test_a_game_that_every_side_resigned_moves_nobody():
    sides = [[NEW], [Rating(1700, 50)], [NEW]]
    assert after_game("fives", sides, [0, 0, 0]) == sides


@pytest.mark.parametrize(("game", "seating"), [("fives", "1v1"), ("texas-42", "2v2")])
def test_the_uncertainty_is_as_wide_as_the_real_errors(game, seating):
    rng, errors = Random(0), []
    partners = int(seating[0])
    for _ in range(150):
        strength, rating = rng.gauss(*NEW), NEW
        for _ in range(50):
            won = rng.random() < 1 / (1 + 10 ** ((1500 - strength) / partners / 400))
            rating = against(game, seating, rating, "medium", won)
        errors.append(abs(rating.mu - strength) / shown(rating)["uncertainty"])
    # For a normal error, the mean is 0.41 of the half-width.
    assert 0.32 < mean(errors) < 0.5
    assert shown(NEW)["provisional"]
    assert not shown(Rating(1500, 100))["provisional"]
