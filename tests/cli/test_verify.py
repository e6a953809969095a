import subprocess
import sys
from random import Random

import pytest

from allfives.core.errors import RecordError
from allfives.core.records.verify import read_hex
from allfives.core.shuffle import Deal, commitment_to, draw_lot, join_entropy, shuffle
from allfives.games.fives.records import read_record, write_record
from allfives.games.fives.records.verify import verify
from allfives.games.fives.rules.game import Game
from allfives.games.fives.rules.options import Rules
from tests.commands import allfives, allfives_in_process
from tests.loops import bounded

SECRET = bytes(range(32))
COMMITMENT = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
HEADERS = {"commitment": COMMITMENT, "entropy": "ab,Zo%C3%AB", "secret": SECRET.hex()}


def record(rules="all-fives", second=lambda deal: deal, lot_moved_by=0, **headers):
    """A legal game whose second deal has passed through a cheat's hands."""
    game, random = Game(Rules.parse(rules)), Random(0)
    for _ in bounded():
        if game.is_over:
            break
        deal = shuffle(game.rules, SECRET, len(game.hands) + 1, HEADERS["entropy"])
        lot = (draw_lot(game.rules, SECRET, len(game.hands) + 1, HEADERS["entropy"]) + lot_moved_by) % 2
        game = game.deal(second(deal) if len(game.hands) == 1 else deal, lot)
        for _ in bounded():
            if game.turn is None:
                break
            game = game.apply(random.choice(game.hand.legal))
    return write_record(game, ["Ann", "Bob"], {key: text for key, text in (HEADERS | headers).items() if text})


def failure(text, commitment=None):
    with pytest.raises(RecordError) as failed:
        verify(read_record(text), commitment)
    return str(failed.value)


def test_a_lot_must_fall_where_the_secret_says():
    assert verify(read_record(record("all-fives first_lead=lot"))) == COMMITMENT
    assert "hand 1 is led by" in failure(record("all-fives first_lead=lot", lot_moved_by=1))


def test_the_commitment_the_entropy_and_the_deal_are_as_documented():
    assert commitment_to(SECRET) == COMMITMENT
    assert "Ann holds: 6-2 4-2 2-0 4-3 5-1 5-5 0-0\n" in record()
    assert join_entropy(["a,b|#", "", "Zoë ~-._/"]) == "a%2Cb%7C%23,,Zo%C3%AB%20~-._%2F"


def test_a_changed_tile_is_named():
    def cheat(deal):
        (taken, *boneyard), (given, *held) = deal.boneyard, deal.hands[1]
        return Deal((deal.hands[0], (taken, *held)), (given, *boneyard))

    fair = read_record(record()).game.hands[1].deal
    message = failure(record(second=cheat))
    assert message.startswith("hand 2 ")
    assert message.endswith(f"Bob holds {fair.boneyard[0]} in place of {fair.hands[1][0]}")


@pytest.mark.parametrize("rules", ["all-fives", "all-fives draw=no"])
def test_a_changed_boneyard_fails_even_where_nobody_drew(rules):
    text = record(rules, lambda deal: deal._replace(boneyard=deal.boneyard[:12] + deal.boneyard[:11:-1]))
    assert "tile 13 of the boneyard" in failure(text)


def test_what_a_record_may_leave_out_or_reorder_passes():
    lines = record("all-fives draw=no").splitlines()
    assert verify(read_record("\n".join(line for line in lines if not line.startswith("boneyard")))) == COMMITMENT
    tidy = record(second=lambda deal: deal._replace(hands=tuple(tuple(sorted(hand)) for hand in deal.hands)))
    assert verify(read_record(tidy)) == COMMITMENT


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"secret": "1" * 64}, "does not match the commitment"),
        ({"commitment": "1" * 64}, "does not match the commitment"),
        ({"secret": "1" * 64, "commitment": commitment_to(b"\x11" * 32)}, "hand 1 is not the deal"),
        ({"entropy": "ab,Zo%C3%AC"}, "hand 1 is not the deal"),
        ({"entropy": None}, "no entropy"),
        ({"secret": "123"}, "secret must be 64 hex digits, and has 3"),
        ({"commitment": "g" * 64}, "'g' is not one"),
        ({"secret": None}, "is missing"),
        ({"secret": None, "commitment": None}, "played on an allfives server"),
        ({"commitment": None}, "--commitment"),
    ],
)
def test_a_changed_or_missing_header_fails(headers, cause):
    assert cause in failure(record(**headers))


def test_a_record_with_nothing_to_check_fails():
    assert "no hands" in failure(record().partition("\n\n")[0])
    assert "no secret yet" in failure(record(secret=None).partition("\nhand 2")[0])


def test_hex_is_read_as_people_copy_it():
    groups = [COMMITMENT[at : at + 8] for at in range(0, 64, 8)]
    typed = [joint.join(groups) for joint in (" ", "\n", "-", ":", "\xa0", "\u200b", "\u2013")]
    typed += [form.format(COMMITMENT) for form in ("0x{}", " {}.\r\n", "“{}”", "Commitment: {}", "SHA-256 {}")]
    assert {read_hex(text, "it") for text in [*typed, COMMITMENT.upper()]} == {COMMITMENT}


def test_the_command_says_what_it_checked(tmp_path):
    (tmp_path / "game.txt").write_text(record(), "utf-16", newline="\r\n")
    given = allfives_in_process("verify", tmp_path / "game.txt", "--commitment", COMMITMENT.upper())
    assert (given.returncode, given.stderr) == (0, "")
    assert f"All {len(read_record(record()).game.hands)} deals" in given.stdout
    assert f"that you gave: {COMMITMENT}" in given.stdout
    own = allfives("verify", "-", typed=record().partition("\nhand 2")[0])
    assert (own.returncode, "in the record" in own.stdout, "stops before the end" in own.stdout) == (0, True, True)


@pytest.mark.parametrize(("commitment", "cause"), [("1" * 64, "does not match"), ("", "has 0")])
def test_the_commitment_given_is_the_one_that_counts(commitment, cause):
    run = allfives("verify", "-", "--commitment", commitment, typed=record())
    assert (run.returncode, run.stdout, cause in run.stderr) == (1, "", True)


def test_it_loads_no_server_and_no_compiler():
    command = [sys.executable, "-X", "importtime", "-m", "allfives", "verify", "-"]
    run = subprocess.run(command, input=record(), capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "allfives.games.fives.records.verify" in loaded
    assert not loaded & {"fastapi", "sqlalchemy", "numba", "numpy"}
