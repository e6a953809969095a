"""A stored review and a coach that has changed, on a server and on a device."""

import json
from pathlib import Path

import pytest

from allfives.core.entries import Entry
from allfives.core.errors import KernelError
from allfives.games.fives.coach import interface
from allfives.games.fives.coach.review import edition
from allfives.games.fives.rules import Rules
from allfives.hosting.reviews import service
from allfives.reviews import progress
from tests.local.device import Device
from tests.loops import polls
from tests.server.clients import ok, refusal

GAME = (Path(__file__).parents[2] / "data" / "game.txt").read_text(encoding="utf-8")
HANDS = GAME.count("\nhand ")
PRACTICE = GAME.replace("\nhand 1", "practice: yes\n\nhand 1")


class Coach:
    """In the search's place: one decision a hand, whose reason is the coach's name."""

    name, hands_done, is_broken = "first", 0, False

    def findings(self, record, hand):
        if self.is_broken:
            raise KernelError("broken")
        self.hands_done += 1
        yield decision(hand, self.name)


def decision(hand, why):
    return {"kind": "decision", "hand": hand, "seat": 0, "loss": len(why) / 100, "options": [], "why": why}


@pytest.fixture
def coach(monkeypatch):
    coach = Coach()
    monkeypatch.setattr(interface, "findings", coach.findings)
    monkeypatch.setattr(interface, "edition", lambda _: coach.name)
    monkeypatch.setattr(progress, "TURN_SECONDS", 0)
    monkeypatch.setattr(service, "WAIT_SECONDS", 0.05)
    monkeypatch.setattr(service, "ENTRIES_AT_ONCE", 3)
    return coach


@pytest.fixture(params=["server", "device"])
def host(request):
    return request.getfixturevalue("client") if request.param == "server" else Device(has_kernel=True)


def begin(host, record=GAME):
    return f"/api/reviews/{ok(host.post('/api/reviews', content=record.encode()))['id']}"


def read(host, url, redo, after=0):
    """The reasons of the whole review, and the first side's skill."""
    reasons = []
    for _ in polls():
        page = ok(host.get(f"{url}/findings?after={after}&redo={json.dumps(redo)}"))
        reasons, after = reasons + [each["why"] for each in page["findings"]], page["next"]
        if page["done"]:
            return reasons, page["splits"][0]["skill"]
        assert page["splits"] is None
    raise AssertionError("the review never ended")


def by(name):
    return [name] * HANDS, -len(name) * HANDS / 100


def stored_by_the_first_release(host, hands):
    found = [json.dumps({"hand": n, "findings": [decision(n, "old")], "ends_hand": True}) for n in range(1, hands + 1)]
    entries = [Entry("record", 1, json.dumps({"text": GAME})), *(Entry("found", 1, body) for body in found)]
    if isinstance(host, Device):
        host.streams[f"review:{(id := 'local-' + 'a' * 16)}"] = entries
    else:
        host.portal.call(host.app.state.host._log.append, f"review:{(id := 'a' * 16)}", 0, entries)
    return f"/api/reviews/{id}"


def test_a_review_is_redone_once_for_each_coach_and_keeps_its_id(host, coach):
    url = begin(host)
    assert read(host, url, True) == read(host, url, True) == by("first")
    coach.name = "new"
    assert begin(host) == url
    assert read(host, url, False) == by("first")
    assert read(host, url, True) == read(host, url, True) == read(host, url, False) == by("new")
    coach.name = "first"  # as on a worker that is not upgraded yet
    assert read(host, url, True) == by("first")
    assert coach.hands_done == 2 * HANDS


@pytest.mark.parametrize("hands", [0, 2, HANDS])
def test_a_review_of_the_first_release_is_redone_however_far_it_had_got(host, coach, hands):
    assert read(host, stored_by_the_first_release(host, hands), True) == by("first")


def test_a_reader_part_way_through_is_not_given_the_next_run(host, coach):
    url = stored_by_the_first_release(host, HANDS)
    read(host, url, True)
    assert read(host, url, False, after=2)[0] == ["old"] * (HANDS - 2)
    assert read(host, url, False, after=HANDS)[0] == []


def test_an_old_review_still_opens_when_it_cannot_be_redone(host, coach):
    url, coach.is_broken = stored_by_the_first_release(host, HANDS), True
    failed = next(reply for _ in polls() if (reply := host.get(f"{url}/findings?redo=true")).status_code != 200)
    assert refusal(failed) == (503, "kernel_failed")
    assert read(host, url, False) == by("old")


@pytest.mark.parametrize("is_reviewed_first", [False, True])
def test_practice_is_marked_and_makes_no_other_review(host, coach, is_reviewed_first):
    if is_reviewed_first:
        read(host, url := begin(host), True)
        assert not ok(host.get(url))["practice"]
    url = begin(host, PRACTICE)
    assert begin(host) == url
    assert ok(host.get(url))["practice"]
    assert read(host, url, False) == read(host, url, True) == by("first")
    record = host.get(f"{url}/record").text
    assert ("practice: yes" in record, begin(host, record)) == (True, url)


def test_the_edition_follows_the_sentences_the_kernel_and_the_net(monkeypatch):
    changed = {*edition._GAME.glob("coach/reasons*.py"), *edition._GAME.glob("coach/reasons*/*.py")}
    changed |= {edition._GAME / "kernel/search.py", edition._GAME / "kernel/nets/classic.npz"}
    changed.add(Path(progress.__file__).parents[1] / "core/review/grading.py")
    read_bytes, names = Path.read_bytes, set()
    for file in [None, *changed]:
        monkeypatch.setattr(Path, "read_bytes", lambda path, file=file: read_bytes(path) + b"#" * (path == file))
        edition.edition_of.cache_clear()
        names.add(edition.edition_under(Rules.parse()))
    edition.edition_of.cache_clear()
    assert len(names) == 1 + len(changed) > 3
