"""What devices and their profile hold once they have synced."""

import json
import subprocess
from pathlib import Path

import pytest

SETTLE = [("phone", "sync"), ("tablet", "sync"), ("phone", "sync")]
LOCAL = "local-0123456789abcdef"


def stored(values, version=1):
    return {key: None if value is None else {"version": version, "value": value} for key, value in values.items()}


def after(*steps):
    """A step is a device's name with values to store, `sync`, or `send` to write without fetching first."""
    command = ["node", Path(__file__).with_name("sync.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(steps), encoding="utf-8"))


@pytest.mark.parametrize("how", ["sync", "send"])
def test_progress_made_on_both_is_combined_and_then_nothing_more_is_written(how):
    result = {"id": "t", "seat": 0, "won": True}
    phone = {"lesson:a": 5, "lesson:b": 1, "puzzles-solved": ["x"], "result:t": result | {"at": 1, "loss": 0.5}}
    tablet = {"lesson:a": 2, "lesson:b": 3, "puzzles-solved": ["y"], "result:t": result | {"at": 2, "against": "easy"}}
    steps = [("phone", stored(phone)), ("tablet", stored(tablet)), ("phone", how), ("tablet", how), *SETTLE]
    end = after(*steps)
    both = result | {"at": 1, "loss": 0.5, "against": "easy"}
    expected = stored({"lesson:a": 5, "lesson:b": 3, "puzzles-solved": ["x", "y"], "result:t": both})
    assert end["phone"] == end["tablet"] == end["profile"] == expected
    assert after(*steps, *SETTLE)["version"] == end["version"]


def test_a_change_on_one_device_alone_stands_even_if_it_is_a_step_back():
    first, later = stored({"drills": {"gauge": 9}, "level": "hard"}), stored({"drills": {"gauge": 6}, "level": "easy"})
    end = after(("phone", first), *SETTLE, ("tablet", later), *SETTLE)
    assert end["phone"] == end["tablet"] == later


def test_tokens_and_settings_stay_on_the_device():
    private = {
        "game:t": {"tokens": {"0": "key"}},
        "score-pen:c": {"token": "key"},
        "profile": {"token": "key"},
    }
    end = after(("phone", stored(private | {"news:t": {}, "settings": {"large": True}})), *SETTLE)
    assert end["profile"] == end["tablet"] == {}


def test_a_local_game_is_gone_only_on_the_devices_that_lack_it():
    key, result = f"result:{LOCAL}", {"at": 1, "seat": 0, "won": True}
    end = after(("phone", stored({f"game:{LOCAL}": {}, key: result})), *SETTLE, *SETTLE)
    assert end["phone"][key]["value"] == end["profile"][key]["value"] == result
    assert end["tablet"][key]["value"] == result | {"gone": True}


def test_rules_named_alike_are_kept_once_or_numbered_and_a_removal_is_passed_on():
    def rules(name, target):
        return {"name": name, "rules": f"all-fives target={target}", "players": 2}

    phone = stored({"house-rules:a": rules("Friday", 50), "house-rules:d": rules("Gran", 61)})
    tablet = stored({"house-rules:b": rules("friday", 99), "house-rules:c": rules("Gran", 61)})
    steps = [("phone", phone), ("tablet", tablet), ("phone", "send"), ("tablet", "send"), *SETTLE]
    kept = {"house-rules:b": rules("friday (2)", 99), "house-rules:c": rules("Gran", 61)}
    end = after(*steps)
    assert end["phone"] == end["tablet"] == stored(kept | {"house-rules:a": rules("Friday", 50)})
    end = after(*steps, ("tablet", {"house-rules:a": None}), *SETTLE)
    assert end["phone"] == end["profile"] == stored(kept)


def test_what_a_newer_release_wrote_is_neither_read_nor_overwritten():
    newer, own = stored({"lesson:a": {"steps": 2}}, version=2), stored({"lesson:a": 4})
    end = after(("phone", own), *SETTLE, ("tablet", newer), *SETTLE, ("phone", stored({"lesson:a": 5})), *SETTLE)
    assert end["tablet"] == newer
    assert end["phone"] == stored({"lesson:a": 5})
