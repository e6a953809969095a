"""The rating that a browser works out for itself, against the server's."""

import json
import subprocess
from itertools import chain
from pathlib import Path
from random import Random

from allfives.ratings import scale
from allfives.ratings.model import NEW, after_game, of_level, shown

TABLE = "local-" + "a" * 16
WIN = {"id": TABLE, "at": 5000, "rated": {"sides": [[None], ["medium"]], "won": True}}


def in_node(**request):
    command = ["node", Path(__file__).with_name("local.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(request), encoding="utf-8"))


def history(game, rng, games, levels, chance):
    for number in range(games):
        sides = [rng.choices(levels, k=int(size)) for size in rng.choice(list(scale.SPREADS[game])).split("v")]
        rng.choice(sides)[rng.randrange(len(sides[0]))] = None
        yield {"id": f"table {number}", "at": 1000 * number, "rated": {"sides": sides, "won": rng.random() < chance}}


def on_a_server(game, results):
    rating, points = NEW, []
    for result in results:
        sides, won = result["rated"].values()
        ranks = [int((None in side) != won) for side in sides]
        after = after_game(game, [[of_level(game, each) if each else rating for each in side] for side in sides], ranks)
        rating = dict(zip(chain(*sides), chain(*after), strict=True))[None]
        point = {"at": result["at"] / 1000, "table": result["id"], **shown(rating)}
        points.append(point)
    return {**shown(rating), "games": len(points), "points": points}


def test_the_scale_is_the_servers():
    assert in_node() == {name: value for name, value in vars(scale).items() if name.isupper()}


def test_every_point_is_the_one_that_a_server_gives():
    rng, histories = Random(0), []
    for game, levels in scale.LEVEL_POINTS.items():
        histories += [(game, list(history(game, rng, games, list(levels), 0.5))) for games in (0, 1, 300)]
        histories += [(game, list(history(game, rng, 700, ["easy"], chance))) for chance in (0, 1)]
    found = in_node(histories=[(game, results[::-1]) for game, results in histories])
    assert found == [on_a_server(*each) for each in histories]
    easy = scale.LEVEL_POINTS["fives"]["easy"]
    assert found[3]["rating"] < easy - scale.WIDEST_GAP
    assert found[4]["rating"] == easy + scale.WIDEST_GAP


def test_results_that_are_unrated_damaged_or_from_a_newer_release_are_left_out():
    unusable = [
        None,
        7,
        {"sides": [None, "easy"], "won": True},
        {"sides": [[None], ["grandmaster"]], "won": True},
        {"sides": [[None], ["toString"]], "won": True},
        {"sides": [[None], [None]], "won": True},
        {"sides": [["easy"], ["easy"]], "won": True},
        {"sides": [[None], ["easy", "easy"]], "won": True},
        {"sides": [[None], ["easy"]]},
    ]
    results = [WIN, WIN | {"practice": True}, {"id": "old", "at": 1}, *(WIN | {"rated": each} for each in unusable)]
    mixed, other_game = in_node(histories=[("fives", results), ("chess", results)])
    assert mixed == on_a_server("fives", [WIN])
    assert other_game["games"] == 0


def standing(levels, scores, winner, resigned=(), **more):
    sides = [
        {"seats": list(range(side, len(levels), len(scores))), "score": score} for side, score in enumerate(scores)
    ]
    cpus = [seat for seat, level in enumerate(levels) if level]
    seating = {"cpus": cpus, "away": resigned, "helped": resigned, **({"resigned": resigned} if resigned else {})}
    return {"practice": False, "levels": levels, "sides": sides, "winner": winner, "seating": seating, **more}


def test_a_game_is_won_by_the_winners_side_unless_the_player_resigned():
    games = [
        (1, standing(["easy", None, "hard", "medium"], [40, 100], 1)),
        (0, standing([None, "easy"], [80, 10], 1)),
        (0, standing([None, "easy", "easy", "hard"], [50, 100, 50, 20], 1)),
        (0, standing([None, "easy", "hard"], [100, 20, 50], 0, resigned=[0])),
    ]
    assert in_node(games=[(TABLE, *each) for each in games]) == [
        {"sides": [["easy", "hard"], [None, "medium"]], "won": True},
        {"sides": [[None], ["easy"]], "won": False},
        {"sides": [[None], ["easy"], ["easy"], ["hard"]], "won": False},
        {"sides": [[None], ["easy"], ["hard"]], "won": False},
    ]


def test_only_a_finished_game_on_the_device_alone_with_cpus_and_without_help_counts():
    won, with_hint = standing([None, "easy"], [100, 10], 0), "local-" + "b" * 16
    games = [
        (TABLE, 0, won),
        ("c" * 16, 0, won),
        (with_hint, 0, won),
        (TABLE, 0, won | {"practice": True}),
        (TABLE, 0, won | {"winner": None}),
        (TABLE, 0, won | {"seating": None}),
        (TABLE, 0, standing([None, "easy", None], [100, 10, 0], 0)),
    ]
    counted, *others = in_node(games=games, stored={f"allfives:helped:{with_hint}": {"version": 1, "value": True}})
    assert counted
    assert others == [None] * 6
