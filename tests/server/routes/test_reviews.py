"""Reviews over HTTP: what is refused, what is stored, and who carries on."""

import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from allfives.core.entries import Entry
from allfives.core.errors import RecordError
from allfives.core.review.findings import Chance
from allfives.games.fives import kernel
from allfives.games.fives.coach import interface
from allfives.games.fives.records import read_record, write_record
from allfives.hosting.reviews import jobs
from allfives.hosting.reviews import service as reviews
from allfives.hosting.reviews import stored as review_entries
from allfives.reviews import events, progress
from tests.commands import allfives
from tests.games.fives.games import dealt
from tests.loops import polls
from tests.server.clients import Party, client_of, ok, refusal

GAME = (Path(__file__).parents[2] / "data" / "game.txt").read_text(encoding="utf-8")
OPENING = GAME.partition("Ann: 4-2 on 6-2\n")[0] + "Ann: 4-2 on 6-2\n"


def begin(client, record):
    return f"/api/reviews/{ok(client.post('/api/reviews', json={'record': record}))['id']}"


def news_of(client, url):
    after, done = 0, False
    for _ in polls():
        if done:
            break
        news = ok(client.get(f"{url}/findings", params={"after": after}))
        after, done = news["next"], news["done"]
        yield news["findings"]


def findings_of(client, url):
    return [finding for some in news_of(client, url) for finding in some]


@pytest.mark.slow
def test_a_stand_ins_plays_are_not_graded_and_make_another_review(client):
    def graded(url):
        return {each["ply"]: each["seat"] for each in findings_of(client, url) if each["kind"] == "decision"}

    own = graded(begin(client, OPENING))
    ply, seat = max(own.items())
    record = OPENING.replace("\nhand 1", f"stand-in: hand 1 play {ply}\n\nhand 1")
    url = begin(client, record)
    assert graded(url) == {each: own[each] for each in own if each != ply}
    assert ok(client.get(url))["stand_in_plays"] == [int(each == seat) for each in range(2)]
    printed = json.loads(allfives("review", "-", "--json", typed=record).stdout)
    assert [each["ply"] for each in printed["decisions"]] == list(graded(url))
    assert "Not graded: 1 play that a stand-in made for" in allfives("review", "-", typed=record).stdout


class Coach:
    """In the search's place: three findings a hand, each once the test allows it."""

    def __init__(self):
        self.allowed = threading.Semaphore(0)
        self.begun = []

    def __call__(self, record, hand):
        self.begun.append(hand)
        for finding in self.findings(hand)[-3:]:
            assert self.allowed.acquire(timeout=60)
            yield finding

    def findings(self, hands):
        places = [(hand + 1, ply) for hand in range(hands) for ply in range(3)]
        return [Chance(kind="chance", hand=hand, ply=ply, seat=0, chance=0.5) for hand, ply in places]

    def run_free(self):
        self.allowed.release(10_000)


@pytest.fixture
def coach(monkeypatch):
    monkeypatch.setattr(interface, "findings", coach := Coach())
    monkeypatch.setattr(progress, "TURN_SECONDS", 0)
    monkeypatch.setattr(reviews, "WAIT_SECONDS", 0.05)
    yield coach
    coach.run_free()


@pytest.mark.slow
def test_a_review_finds_what_the_command_finds_and_shows_a_seat_only_its_own_tiles(client):
    url = begin(client, OPENING)
    found = findings_of(client, url)
    from allfives.games.fives.coach.review.game_review import review

    assert found == list(review(*read_record(OPENING)[:2]))
    outline = ok(client.get(url))
    assert (outline["plays"], outline["winner"], outline["seats"][1]) == ([4], None, {"name": "Bob", "side": 1})
    seen = client.get(f"{url}/hands/1", params={"seat": 1})
    assert [len(position["layout"]) for position in ok(seen)] == [0, 1, 2, 3, 4]
    assert ("4-4" in seen.text, "6-4" in seen.text) == (True, False)
    instead = ok(client.get(f"{url}/hands/1/instead", params={"ply": 2, "play": "6-3 on 6-6"}))
    assert (instead["seat"], instead["count"], instead["scores"]) == (0, 15, [15, 0])
    for path, code in {
        "hands/2": "no_such_hand",
        "hands/0": "no_such_hand",
        "hands/1?seat=2": "no_such_seat",
        "hands/1/instead?ply=5&play=6-3": "no_such_play",
        "hands/1/instead?ply=2&play=2-2": "illegal_play",
        "hands/1/instead?ply=2&play=tea": "illegal_play",
        "findings?after=-1": "bad_request",
    }.items():
        assert refusal(client.get(f"{url}/{path}")) == (422, code)
    assert ok(client.get(f"{url}/findings?after={10**30}"))["findings"] == []


def test_a_table_is_reviewed_only_once_it_is_over_and_one_game_is_reviewed_once(client, coach):
    coach.run_free()
    party = Party(client, "all-fives target=20", names=["Zoë", "O'Neil, Jr: #1"])
    asked = {"table": party.url.rpartition("/")[2]}
    assert refusal(client.post("/api/reviews", json=asked)) == (409, "game_not_over")
    hands = party.finish(Random(0))["hand_number"]
    made = ok(client.post("/api/reviews", json=asked))
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        saved = f"Last night\n{party.record()}".replace("\n", "\r\n").encode(encoding)
        assert ok(client.post("/api/reviews", content=saved)) == made
    assert findings_of(client, f"/api/reviews/{made['id']}") == coach.findings(hands)
    assert coach.begun == list(range(1, hands + 1))


@pytest.mark.parametrize(
    "record", [b"", b"63", b"\xff\x00" * 9, GAME.replace("6-1 on", "5-5 on").encode(), b" " * 2**21 + b" "], ids=len
)
def test_a_wrong_record_gets_the_message_that_replay_gives(client, record):
    with pytest.raises(RecordError) as refused:
        read_record(record)
    reply = client.post("/api/reviews", content=record)
    assert refusal(reply) in ((422, "bad_record"), (413, "too_large"))
    assert reply.json()["message"] == str(refused.value)


def test_other_bad_requests_are_named_and_counted(client):
    for body, expected in [
        ({}, (422, "bad_request")),
        ([], (422, "bad_request")),
        ({"table": "a", "record": "b"}, (422, "bad_request")),
        ({"table": "a"}, (404, "no_such_table")),
        ({"record": "rules: all-fives\nplayers: Ann, Bob"}, (422, "bad_record")),
    ]:
        assert refusal(client.post("/api/reviews", json=body)) == expected
    assert refusal(client.get("/api/reviews/" + "a" * 16)) == (404, "no_such_review")
    client.app.state.rate_limit = 5
    assert refusal(client.post("/api/reviews", content=GAME)) == (429, "too_many")


def test_without_numba_a_review_is_refused_by_name(client, monkeypatch):
    monkeypatch.setattr(kernel, "is_available", lambda: False)
    reply = client.post("/api/reviews", content=GAME)
    assert refusal(reply) == (409, "no_coach")
    assert "needs numba" in reply.text


def test_findings_come_as_they_are_ready_and_go_on_after_a_restart(tmp_path, coach):
    with client_of(tmp_path / "a.db") as client:
        url, first = begin(client, GAME), []
        coach.allowed.release(4)
        for some in news_of(client, url):
            if len(first := first + some) == 4:
                break
    coach.run_free()
    with client_of(tmp_path / "a.db") as client:
        hands = len(ok(client.get(url))["plays"])
        assert findings_of(client, url) == coach.findings(hands)
    assert first == coach.findings(hands)[:4]
    assert coach.begun == [1, 2, *range(2, hands + 1)]


def test_a_long_review_is_told_a_part_at_a_time(client, coach, monkeypatch):
    coach.run_free()
    whole = findings_of(client, url := begin(client, GAME))
    monkeypatch.setattr(reviews, "ENTRIES_AT_ONCE", 2)
    parts = list(news_of(client, url))
    assert max(map(len, parts)) == 2
    assert [finding for part in parts for finding in part] == whole


def test_a_review_half_stored_by_the_first_release_is_told_without_a_coach_and_finished_with_one(
    client, coach, monkeypatch
):
    # Never change these: add more for each new format.
    first = '{"kind":"chance","hand":1,"ply":0,"seat":0,"chance":0.5}'
    stored = [
        Entry("record", 1, json.dumps({"text": OPENING})),
        Entry("found", 1, f'{{"hand":1,"findings":[{first}],"ends_hand":false}}'),
    ]
    client.portal.call(client.app.state.host._log.append, f"review:{'a' * 16}", 0, stored)
    url = f"/api/reviews/{'a' * 16}"
    with monkeypatch.context() as without:
        without.setattr(kernel, "is_available", lambda: False)
        assert ok(client.get(f"{url}/findings"))["findings"] == [json.loads(first)]
        assert refusal(client.get(f"{url}/findings?after=1")) == (409, "no_coach")
    coach.run_free()
    assert findings_of(client, url) == coach.findings(1)


def test_two_workers_on_one_review_store_each_finding_once(tmp_path, coach):
    with client_of(tmp_path / "a.db") as one, client_of(tmp_path / "a.db") as other:
        one.app.state.host.feed.notes.put = lambda *_: None  # so that the other takes it up too
        url = begin(one, GAME)
        for _ in polls():
            if len(coach.begun) >= 2:
                break
            ok(other.get(f"{url}/findings"))
        coach.run_free()
        expected = coach.findings(len(ok(one.get(url))["plays"]))
        assert findings_of(other, url) == findings_of(one, url) == expected


def test_a_worker_leaves_a_review_to_the_one_that_has_it(tmp_path, coach):
    with client_of(tmp_path / "a.db") as one, client_of(tmp_path / "a.db") as other:
        url = begin(one, OPENING)
        one.portal.call(one.app.state.host.feed.notes.send)
        assert ok(other.get(f"{url}/findings"))["findings"] == []
        coach.run_free()
        assert findings_of(other, url) == coach.findings(1)
        assert coach.begun == [1]


def test_like_games_take_turns_and_a_full_queue_refuses_only_new_ones(client, coach, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_REVIEWS", 2)
    first, second = begin(client, GAME), begin(client, GAME.replace("Bob", "Di"))
    assert refusal(client.post("/api/reviews", content=OPENING)) == (429, "coach_busy")
    assert begin(client, GAME) == first
    coach.allowed.release(3)
    assert next(filter(None, news_of(client, second)))
    assert not ok(client.get(f"{first}/findings"))["done"]


def test_a_short_game_is_reviewed_ahead_of_long_ones_that_fill_the_queue(client, coach, monkeypatch):
    hands = len(read_record(GAME).game.hands)
    monkeypatch.setattr(jobs, "MAX_HANDS", 3 * hands)
    monkeypatch.setattr(jobs, "LONG_HANDS", 1)
    monkeypatch.setattr(jobs, "YIELD_RATIO", hands - 1)
    for name in ("Cy", "Di", "Ed"):
        begin(client, GAME.replace("Bob", name))
    assert refusal(client.post("/api/reviews", content=GAME)) == (429, "coach_busy")
    short = begin(client, OPENING)
    coach.allowed.release(4)  # one for the turn under way, and the short game's three
    assert findings_of(client, short) == coach.findings(1)


@pytest.fixture
def reads(monkeypatch):
    """The records that have been read. Reading a long one waits for `reads.go`."""

    class Reads(list):
        go = threading.Event()

    def read(given, read_record=events.read_record):
        seen.append(given)
        assert len(given) <= review_entries.LONG_BYTES or seen.go.wait(60)
        return read_record(given)

    seen = Reads()
    monkeypatch.setattr(events, "read_record", read)
    yield seen
    seen.go.set()


def test_a_game_and_a_drill_do_not_wait_while_a_long_record_is_read(client, coach, reads):
    long = GAME + "#" * review_entries.LONG_BYTES
    with ThreadPoolExecutor(2) as pool:
        posts = [pool.submit(begin, client, long) for _ in range(2)]
        next(True for _ in polls() if reads)
        begin(client, OPENING)
        ok(client.get("/api/drills"))
        assert not any(post.done() for post in posts)
        reads.go.set()
        assert posts[0].result() == posts[1].result()
    assert reads == [long, OPENING]


def test_a_record_posted_again_is_not_read_again_whatever_its_answer(client, coach, reads, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_REVIEWS", 1)
    bodies = [GAME, GAME.replace("6-1 on", "5-5 on"), OPENING]
    first, again = ([client.post("/api/reviews", content=body) for body in bodies] for _ in range(2))
    assert [reply.status_code for reply in first] == [200, 422, 429]
    assert ([reply.text for reply in again], len(reads)) == ([reply.text for reply in first], 3)


@pytest.fixture
def small_cache(monkeypatch):
    monkeypatch.setattr(review_entries, "KEPT_HANDS", 1)


def test_a_record_under_review_is_not_read_again_when_another_is_looked_at(small_cache, client, coach, monkeypatch):
    long, _ = begin(client, GAME), begin(client, OPENING)
    monkeypatch.setattr(events, "read_record", lambda _: pytest.fail("read again"))
    assert len(ok(client.get(long))["plays"]) > 1


def test_a_long_review_goes_on_only_while_someone_looks(client, coach, monkeypatch):
    monkeypatch.setattr(jobs, "UNWATCHED_HANDS", 1)
    monkeypatch.setattr(jobs, "WATCH_SECONDS", 0)
    coach.run_free()
    url = begin(client, GAME)
    for _ in polls():
        if not client.app.state.reviews._jobs.watch(url.rpartition("/")[2]):
            break
        ok(client.get(url))
    assert coach.begun == [1]
    monkeypatch.setattr(jobs, "WATCH_SECONDS", 600)
    assert findings_of(client, url) == coach.findings(len(ok(client.get(url))["plays"]))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("version = 2 WHERE seq = 1", (409, "newer_release")),
        ("kind = 'guess' WHERE seq = 2", (409, "newer_release")),
        ("body = '{' WHERE seq = 2", (503, "storage_failed")),
    ],
)
def test_a_review_from_a_newer_release_or_damaged_is_refused(tmp_path, coach, change, expected):
    coach.run_free()
    with client_of(tmp_path / "a.db") as client:
        findings_of(client, url := begin(client, OPENING))
    with closing(sqlite3.connect(tmp_path / "a.db")) as database, database:
        database.execute(f"UPDATE events SET {change}")
    with client_of(tmp_path / "a.db") as client:
        assert refusal(client.get(f"{url}/findings")) == expected


def test_the_outline_has_the_points_that_went_unclaimed(client):
    game = dealt("claims=muggins hand_size=3", "6-6 1-0 2-0", "6-5 6-3 6-1").apply("6-6").apply("6-3", claim=False)
    assert ok(client.get(begin(client, write_record(game.let_go()))))["missed"] == [0, 15]
    assert ok(client.get(begin(client, OPENING)))["missed"] is None
