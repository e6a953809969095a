"""Opening a saved file loses nothing on either side, and opening it again adds nothing."""

import random

import pytest

from tests.js.backup.devices import NOTHING_NEW, Device, exchange

SERVER, SERVED = "https://dominoes.example", "a-served-game-id"


def test_a_game_that_is_further_on_extends_ours_and_an_older_one_changes_nothing(phone, tablet):
    game = phone.start()
    old = phone.save()
    assert tablet.open(old) == "Added: 1 game."
    phone.play(game, 3)
    assert tablet.open(phone.save()) == "Brought up to date: 1 game."
    assert tablet.open(old) == f"{NOTHING_NEW} Already here: 1 game."
    assert tablet.contents() == phone.contents()


def test_a_game_that_went_two_ways_is_kept_both_ways_and_each_can_be_carried_on(phone, tablet):
    game = phone.start()
    tablet.open(phone.save())
    phone.go_own_way(game)
    tablet.go_own_way(game)
    ours = list(tablet.streams[game])
    assert tablet.open(phone.save()).startswith("Kept both ways, and so listed twice: 1 game")
    (copy,) = set(tablet.ids("game")) - {game}
    assert (tablet.streams[game], tablet.streams[copy]) == (ours, phone.streams[game])
    assert tablet[f"game:{copy}"]["id"] == copy

    rematch = tablet.rematch(copy)
    tablet.play(rematch, 2)
    exchange(tablet, phone)
    assert len(phone.ids("game")) == len(tablet.ids("game")) == 3
    assert phone.streams[phone.rematch(game)] == tablet.streams[rematch]


def test_a_game_is_kept_once_with_the_rematch_that_each_device_began(phone, tablet):
    game = phone.start()
    phone.play(game, 1000)
    tablet.open(phone.save())
    on_phone, on_tablet = phone.rematch(game), tablet.rematch(game)
    third = phone.rematch(on_phone)
    exchange(phone, tablet)
    assert set(phone.ids("game")) == set(tablet.ids("game")) == {game, on_phone, on_tablet, third}
    assert (tablet.rematch(game), tablet.rematch(on_phone)) == (on_tablet, third)


def test_a_rematch_does_not_take_the_id_of_a_result_from_another_device(phone, tablet):
    game = phone.start()
    phone.play(game, 1000)
    tablet.open(phone.save())
    removed = phone.rematch(game)
    phone[f"result:{removed}"] = {"id": removed, "at": 1, "seat": 0, "won": True}
    for table in game, removed:
        del phone.streams[table], phone.values[f"game:{table}"]
    tablet.open(phone.save())
    assert tablet.ids("result") == [removed] != [tablet.rematch(game)]


def test_a_copy_takes_its_result_and_its_review_with_it(phone, tablet):
    game, review = phone.start(), "review:local-0123456789abcdef"
    tablet.open(phone.save())
    for device, won in (phone, True), (tablet, False):
        device.go_own_way(game)
        device[f"result:{game}"] = {"id": game, "at": int(won), "seat": 0, "won": won}
    phone[review] = {"table": game, "seat": 0}
    phone.streams[review] = [["record", 1, '{"text":""}'], ["found", 1, '{"hand":1}']]
    exchange(phone, tablet)
    copy = tablet[review]["table"]
    assert {key: tablet[f"result:{key}"]["won"] for key in tablet.ids("result")} == {game: False, copy: True}
    assert tablet.streams[review] == phone.streams[review][:1]


def test_a_record_that_was_only_opened_for_review_stays_out_of_the_file(phone):
    phone.streams["review:local-0123456789abcdef"] = [["record", 1, '{"text":"a long record"}']]
    assert "a long record" not in phone.save()


def test_the_results_of_removed_games_are_added_once(phone, tablet):
    game = "local-0123456789abcdef"
    for device, won in (phone, True), (tablet, False):
        device[f"result:{game}"] = {"id": game, "at": int(won), "seat": 0, "won": won}
    exchange(phone, tablet)
    assert len(phone.ids("result")) == len(tablet.ids("result")) == 2


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_removed_games_result_stays_apart_from_another_game_with_its_id(phone, tablet, is_finished):
    game = phone.start()
    tablet.open(phone.save())
    phone[f"result:{game}"] = {"id": game, "at": 1, "seat": 0, "won": True}
    del phone.streams[game], phone.values[f"game:{game}"]
    if is_finished:
        tablet[f"result:{game}"] = {"id": game, "at": 2, "seat": 0, "won": True, "loss": 0.5}
    from_phone = phone.save()
    assert "Kept both ways" not in phone.open(tablet.save())
    tablet.open(from_phone)
    exchange(phone, tablet)
    for device in phone, tablet:
        results = {key: device[f"result:{key}"] for key in device.ids("result")}
        found = sorted((each["at"], each.get("loss"), key in device.streams) for key, each in results.items())
        assert found == [(1, None, False), *[(2, 0.5, True)] * is_finished]


@pytest.mark.parametrize("phone_sends", [False, True])
@pytest.mark.parametrize("tablet_sends", [False, True])
def test_an_evening_is_extended_or_copied_whether_or_not_its_taps_were_sent(phone, tablet, phone_sends, tablet_sends):
    def pass_on():
        for device, sends in (phone, phone_sends), (tablet, tablet_sends):
            if sends:
                device.send()
        return tablet.open(phone.save())

    first = phone.begin_card()
    wrong = phone.score(first, 5)
    assert pass_on() == "Added: 1 scorecard."
    phone.tap(first, key=wrong, written=None)
    phone.score(first, 10)
    second = phone.next_card(first)
    assert pass_on() == "Brought up to date: 1 scorecard."
    phone.tap(first, kind="reopen")
    assert pass_on() == "Brought up to date: 1 scorecard."
    phone.next_card(first)
    assert pass_on() == "Brought up to date: 1 scorecard."
    phone.score(second, 15)
    tablet.score(second, 20)
    assert pass_on().startswith("Kept both ways")
    exchange(phone, tablet)
    assert phone.evenings() == tablet.evenings() == [[[10], [15]], [[10], [20]]]


def test_a_deleted_evening_comes_back_from_a_file_and_is_never_deleted_by_one(phone, tablet):
    card = phone.begin_card()
    phone.score(card, 5)
    phone.send()
    old = phone.save()
    tablet.open(old)
    phone.tap(card, kind="delete", first=card)
    tablet.open(phone.save())
    phone.send()
    tablet.open(phone.save())
    assert (phone.evenings(), tablet.evenings()) == ([], [[[5]]])
    assert phone.open(old) == "Added: 1 scorecard."
    exchange(phone, tablet)
    assert phone.evenings() == tablet.evenings() == [[[5]]]


@pytest.mark.parametrize("seed", range(4))
def test_three_devices_that_pass_files_at_random_end_with_every_way_that_was_played_and_no_other(node, seed):
    chance, devices = random.Random(seed), [Device(node) for _ in range(3)]
    devices[0].start()
    devices[0].begin_card()
    files, games, evenings = [devices[0].save()], set(), set()
    for device in devices:
        device.open(files[0])

    def names_in(device, table):
        return tuple(body for kind, _, body in device.streams[table] if kind == "renamed")

    def points_in(device):
        twin = Device(node)
        twin.values, twin.streams = (device.contents()[part] for part in ("values", "streams"))
        return [tuple(part for card in evening for part in (*card, "end"))[:-1] for evening in twin.evenings()]

    for step in range(50):
        device, deed = chance.choice(devices), chance.choice(["play", "score", "next", "send", "save", "open", "open"])
        named = {card for each in device.ids("scorecard") for card in device[f"scorecard:{each}"]["card"]["earlier"]}
        card = chance.choice([card for card in device.ids("scorecard") if card not in named])
        if deed == "play":
            device.go_own_way(table := chance.choice(device.ids("game")))
            games.add(names_in(device, table))
        elif deed in ("score", "next"):
            device.score(card, 5 * step + 5)
            if deed == "next":
                device.next_card(card)
            evenings.update(points_in(device))
        elif deed == "send":
            device.send()
        elif deed == "save":
            files.append(device.save())
        else:
            file = chance.choice(files)
            if chance.random() < 0.3:
                device.open(file, events_only=True)
            device.open(file)

    for pair in (0, 1), (1, 2), (0, 1):
        exchange(*(devices[each] for each in pair))

    def furthest(ways):
        return {way for way in ways if not any(other != way and other[: len(way)] == way for other in ways)}

    for device in devices:
        assert sorted(names_in(device, table) for table in device.ids("game")) == sorted(furthest(games))
        assert sorted(points_in(device), key=str) == sorted(furthest(evenings), key=str)


def test_progress_takes_the_better_of_each_and_choices_only_fill_gaps(phone, tablet):
    cases = {  # the file's, ours, and what is kept
        "lesson:a": (5, 2, 5),
        "lesson:b": (1, 3, 3),
        "puzzles-solved": (["a", "b"], ["c", "b"], ["c", "b", "a"]),
        "puzzles-solved:texas-42": (["d"], ["e"], ["e", "d"]),
        "drills": ({"level": 2, "best": 3}, {"level": 1, "gauge": 9, "best": 7}, {"level": 2, "best": 7}),
        "settings": ({"sound": True, "speed": "slow"}, {"speed": "fast"}, {"sound": True, "speed": "fast"}),
        "name": ("Ann", "", "Ann"),
        "level": ("hard", "easy", "easy"),
        "constructor": ("theirs", "ours", "ours"),
    }
    for key, (theirs, ours, _) in cases.items():
        phone[key], tablet[key] = theirs, ours
    assert tablet.open(phone.save()) == "Added: progress in Learn and settings."
    assert {key: tablet[key] for key in cases} == {key: kept for key, (_, _, kept) in cases.items()}


def test_unknown_keys_are_carried_and_a_newer_value_here_is_untouched(phone, tablet):
    phone.values = {"trophy:1": {"version": 4, "value": "gold"}}
    phone["__proto__"] = phone["settings"] = {"__proto__": {"large": True}}
    phone["lesson:a"] = 9
    tablet["settings"] = {}
    tablet.values["lesson:a"] = newer = {"version": 2, "value": [1]}
    tablet.open(phone.save())
    assert tablet.values == {**phone.values, "lesson:a": newer}
    assert '"lesson:a":{"version":2,"value":[1]}' in tablet.save()


@pytest.mark.parametrize("server", [SERVER, "https://other.example", None])
def test_a_servers_tokens_are_taken_in_only_there_but_its_results_count_anywhere(node, server):
    there, here = Device(node, SERVER), Device(node, server)
    there[f"game:{SERVED}"] = {"id": SERVED, "hostToken": None, "tokens": {"0": "key"}}
    there[f"scorecard:{SERVED}"] = {"card": {"seq": 1}}
    there[f"score-pen:{SERVED}"] = {"token": "pen"}
    there[f"result:{SERVED}"] = result = {"id": SERVED, "won": True}
    said = here.open(there.save())
    if server == SERVER:
        assert here.values == there.values
    else:
        assert said.startswith("Added: 1 result. Left out: 1 game and 1 scorecard that can be opened only at https://d")
        assert here.values == {f"result:{SERVED}": {"version": 1, "value": {**result, "gone": True}}}
    there.open(here.save())
    assert there[f"result:{SERVED}"] == result


def test_a_token_that_the_server_refused_never_replaces_one_that_works(node):
    old, new = Device(node, SERVER), Device(node, SERVER)
    for device, token, seq in (old, "old", 9), (new, "new", 5):
        device[f"game:{SERVED}"] = {"id": SERVED, "hostToken": None, "tokens": {"0": token}, "standing": {"seq": seq}}
    old[f"news:{SERVED}"] = {"seatProblem": {"code": "seat_moved", "tokens": ["old"]}}
    exchange(old, new)
    assert old[f"game:{SERVED}"]["tokens"] == new[f"game:{SERVED}"]["tokens"] == {"0": "new"}


def test_what_was_saved_without_its_events_is_left_out_and_lost_events_are_restored(phone, tablet):
    game, card = phone.start(), phone.begin_card()
    phone.score(card, 5)
    phone.send()
    old = phone.save()
    phone.play(game, 2)
    phone.streams.clear()
    assert "Left out: 1 game and 1 scorecard that the other device could not read" in tablet.open(phone.save())
    assert not tablet.values
    phone.open(old)
    assert phone[f"game:{game}"]["standing"]["seq"] == phone.view(game)["seq"]
    assert phone.evenings() == [[[5]]]
