import json

import pytest

from tests.commands import allfives_in_process

HAND = "6-6 6-5 6-4 6-3 5-5 4-4 1-0"


def advise(*flags, rules="texas-42", hand=HAND):
    return allfives_in_process("advise", "--rules", rules, "--hand", hand, *flags)


def ranked(*flags, **asked):
    found = json.loads(advise("--json", *flags, **asked).stdout)
    chances = [option["chance"] for option in found["options"]]
    assert chances == sorted(chances, reverse=True) and found["why"].endswith(".")
    return [play for option in found["options"] for play in (option["play"], *option.get("same", ()))]


@pytest.mark.slow
def test_it_ranks_bids_then_trumps_then_tiles():
    bids = ranked("--bids", "pass, 40")
    assert sorted(bids) == ["bid 41", "bid 42", "bid 84", "pass"]
    assert ranked("--bids", "pass, 84", hand="6-1 5-2 4-3 4-0 3-1 2-0 2-1") == ["pass", "bid 126"]
    trumps = ranked("--bids", "pass, 31, pass, pass")
    assert (len(trumps), "trump 2" in trumps[:2]) == (9, False)
    flags = "--bids", "31 pass pass pass", "--trump", "fives", "--played", "6-6, 6-0, 6-1, 6-2"
    assert sorted(ranked(*flags)) == ["1-0", "4-4", "5-5", "6-3", "6-4", "6-5"]


@pytest.mark.slow
def test_it_prints_the_position_the_trumps_and_the_reason():
    lines = advise("--bids", "pass, 40", "--scores", "3,5", rules="social-42").stdout.splitlines()
    assert lines[0] == "Your partner passed and East bid 40. The score is 3 to 5."
    assert any(line.startswith("sixes ") and "The top four trumps. Off: 1-0." in line for line in lines)
    assert lines[-1].startswith(f"{lines[2].partition('  ')[0]}: ")


@pytest.mark.parametrize(
    ("flags", "rules", "words"),
    [
        (("--bids", "31, 30"), "42", "30 cannot be bid"),
        (("--table", "6-6"), "42", "--table is for All Fives"),
        (("--held", "7,7,7"), "42", "--held is for All Fives"),
        (("--lacks", "4"), "42", "--lacks is for All Fives"),
        (("--players", "2"), "42", "for four players"),
        (("--scores", "three"), "42", "--scores takes whole numbers"),
        (("--bids", "pass"), "all-fives", "add --rules texas-42"),
        (("--trump", "5"), "all-fives", "All Fives has no --trump"),
    ],
)
def test_a_refusal_is_one_line(flags, rules, words):
    run = advise(*flags, rules=rules)
    assert (run.returncode, run.stdout, run.stderr.count("\n"), words in run.stderr) == (1, "", 1, True)
