"""Which of a scorer's taps are held back, because of what another scorer did before they arrived."""

from tests.js.games.fives.test_scoring import in_node

CONFLICTS = "../../../tests/js/games/card-conflicts.js"
OPTIONS = {"teams": "no", "target": 50, "get_in": 0, "finish": "at-once"}


def line(key, side, points, ends_hand=False):
    return {"key": key, "side": side, "points": points, "ends_hand": ends_hand, "pips": None, "note": ""}


def card_of(lines):
    totals = in_node("addUp", [[OPTIONS, 2, lines]])[0]
    return {"rules": "all-fives", "sides": ["Ann", "Bob"], "options": OPTIONS, **totals}


def held(saw, now, written, was=None):
    """The notice for a tap that was made on the lines `saw`, and arrives when the lines are `now`."""
    (seen,) = in_node("seenOn", [[card_of(saw), written, was]], CONFLICTS)
    change = {"key": (was or written)["key"], "written": written, "seen": seen}
    return in_node("conflictOf", [[card_of(now), change, "spare"]], CONFLICTS)[0]


def offers(notice):
    return {offer["label"]: offer["change"] for offer in notice["offers"]}


def test_a_score_is_held_only_if_another_scorer_wrote_the_same_unseen():
    mine, theirs = line("mine", 0, 10), line("theirs", 0, 10)
    assert held([], [theirs], mine)["title"] == "Not counted: 10 for Ann"
    assert held([theirs], [theirs], mine) is None
    assert held([], [line("a", 1, 10), line("b", 0, 5), line("c", 0, 10, True)], mine) is None
    assert held([], [mine, line("win", 1, 50)], mine) is None  # only its reply was lost


def test_a_hand_is_paid_once():
    mine, theirs = line("mine", 0, 15, True), line("theirs", 1, 20, True)
    notice = held([], [theirs], mine)
    assert notice["words"] == "Another scorer had already ended that hand, with 20 for Bob."
    assert [change["key"] for change in offers(notice).values()] == ["theirs", "mine"]
    assert held([mine], [theirs], line("second", 0, 15, True)) is None


def test_a_score_that_arrives_after_the_win_can_be_put_before_it():
    notice = held([], [line("a", 0, 30), line("win", 0, 20), line("late", 0, 5)], line("mine", 1, 10))
    assert notice["words"] == "It arrived after Ann had won the game."
    assert offers(notice)["Count it before the win"]["before"] == "win"


def test_a_correction_or_removal_never_overwrites_another_unseen():
    was, mine, theirs = (line("a", 0, points) for points in (5, 10, 15))
    assert held([was], [theirs], mine, was)["words"] == "Another scorer had changed it to 15 for Ann."
    assert held([was], [theirs], None, was)["title"] == "Not removed: 5 for Ann"
    assert offers(held([was], [], mine, was))["Write 10 for Ann"]["key"] == "spare"
    assert held([was], [mine], mine, was) is held([was], [], None, was) is None
