"""Push messages, from a subscription to a service on loopback. No test here may post to any other address."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from sqlalchemy import event
from starlette.responses import RedirectResponse, Response

from allfives.core.errors import StorageError
from allfives.hosting.push import notifier, sender
from allfives.hosting.push.replies import Reply
from allfives.hosting.push.services import read_service
from allfives.profiles import push
from scripts.postgres import Postgres
from tests.hosting.clocks import StoppedClock
from tests.loops import bounded
from tests.server.clients import Party, bearer, client_of, ok, refusal
from tests.server.push_service import Mailbox, push_service, write_certificate


class QuickClock(StoppedClock):
    """Notes each pause before a retry, and skips it."""

    def __init__(self):
        super().__init__()
        self.pauses = []

    def timer_length(self, seconds):
        self.pauses.append(seconds)
        return 0


class Person:
    def __init__(self, client, name, made=None):
        made = made or ok(client.post("/api/profiles", json={"name": name}))
        self.client, self.name, self.token, self.url = client, name, made["token"], f"/api/profiles/{made['id']}"

    def ask(self, method, path, body=None, **headers):
        return self.client.request(method, self.url + path, json=body, headers=bearer(self.token) | headers)

    def subscribe(self, mailbox, **headers):
        ok(self.ask("PUT", "/push", mailbox.subscription, **headers))
        return mailbox

    def on_another_device(self):
        code = ok(self.ask("POST", "/links"))["code"]
        return Person(self.client, self.name, ok(self.client.post("/api/devices", json={"code": code})))


def slow_game(*people, rules="all-fives", pace="slow"):
    """Returns it once the first of the people is on turn."""
    client = people[0].client
    made = ok(client.post("/api/tables", json={"rules": rules, "seats": ["open"] * len(people), "pace": pace}))
    party = Party(client, names=()).at(made["id"], {seat: each.token for seat, each in enumerate(people)})
    for each in people:
        ok(party.sit(each.name, profile=each.token))
    for _ in bounded():
        if party.look()["turn"] == 0:
            break
        ok(party.step(Random(0)))
    return party


def send_due(client, wait=True):
    state = client.app.state
    state.notifier._clock.wait(60)
    client.portal.call(state.notifier.send_due)
    if wait:
        client.portal.call(state.notifier.wait_for_deliveries)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return write_certificate(tmp_path_factory.mktemp("push") / "certificate.pem")


@pytest.fixture(scope="module")
def service(certificate):
    with push_service(certificate) as running:
        yield running


@pytest.fixture
def clock():
    return QuickClock()


@pytest.fixture
def start(tmp_path, monkeypatch, certificate, service, clock):
    """Each call starts another worker. It sends only when a test tells it to."""
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(notifier, "POLL_SECONDS", 3600)
    with ExitStack() as stack:

        def start(database=tmp_path / "a.db", added=(service.origin,)):
            return stack.enter_context(client_of(database, clock=clock, push_services=[*map(read_service, added)]))

        yield start


@pytest.fixture
def client(start):
    return start()


@pytest.fixture
def ann(client):
    return Person(client, "Ann")


@pytest.fixture
def bob(client):
    return Person(client, "Bob 李")


def test_each_device_is_told_of_a_turn_once(client, service, ann, bob):
    phone = ann.subscribe(service.new_mailbox())
    laptop = ann.on_another_device().subscribe(service.new_mailbox())
    bobs = bob.subscribe(service.new_mailbox())
    slow_game(ann, bob, pace="relaxed")
    table = slow_game(ann, bob).look()["id"]
    send_due(client)
    send_due(client)
    expected = {"table": table, "title": "Your turn", "body": "All Fives against Bob 李", "waiting": 2}
    assert (phone.messages, laptop.messages, bobs.messages) == ([expected], [expected], [])
    ((_, headers, claims, key),) = phone.received
    assert ok(ann.ask("GET", "/push")) == {"key": key, "endpoint": phone.subscription["endpoint"]}
    assert claims["aud"] == service.origin and time.time() < claims["exp"] < time.time() + 86_400
    assert (headers["content-encoding"], headers["ttl"], len(headers["topic"])) == ("aes128gcm", "1209600", 32)
    assert table not in str(headers)


def test_the_end_of_a_game_of_42_has_the_topic_of_its_turns(client, service, ann, bob):
    mailbox, others = ann.subscribe(service.new_mailbox()), [bob, Person(client, "Cy"), Person(client, "Di")]
    party = slow_game(ann, *others, rules="texas-42")
    send_due(client)
    for seat in (1, 3):
        ok(party.act(seat, seq=party.look()["seq"], resign=True))
    send_due(client)
    slow_game(ann, bob)
    send_due(client)
    told = [(each["title"], each["body"], each["waiting"]) for each in mailbox.messages[:2]]
    assert told == [
        ("Your turn", "Texas 42 against Bob 李 and Di", 1),
        ("You won", "Texas 42 against Bob 李 and Di", 0),
    ]
    turn, end, other = (each.headers["topic"] for each in mailbox.received)
    assert turn == end != other


@pytest.mark.parametrize(
    ("origin", "contact"),
    [("https://games.example.org", "https://games.example.org"), ("https://localhost", "mailto:allfives@example.com")],
)
def test_the_site_is_named_as_the_contact(start, service, origin, contact, tmp_path, clock):
    with client_of(
        tmp_path / "b.db", clock=clock, loopback=False, push_services=[read_service(service.origin)]
    ) as site:
        ann = Person(site, "Ann")
        mailbox = ann.subscribe(service.new_mailbox(), Origin=origin, Host=origin.removeprefix("https://"))
        slow_game(ann, Person(site, "Bob"))
        send_due(site)
    assert mailbox.received[0].claims["sub"] == contact


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_workers_share_one_key_and_send_each_message_once(start, service, tmp_path, kind, monkeypatch):
    monkeypatch.setattr(notifier, "_CLAIMS_AT_ONCE", 2)
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        database = tmp_path / "a.db" if kind == "sqlite" else stack.enter_context(Postgres()).new_database()
        workers = [start(database) for _ in range(3)]
        assert len(set(pool.map(lambda each: each.portal.call(each.app.state.notifier.public_key), workers))) == 1
        ann, bob = Person(workers[0], "Ann"), Person(workers[0], "Bob")
        mailbox = ann.subscribe(service.new_mailbox())
        tables = [slow_game(ann, bob).look()["id"] for _ in range(9)]
        list(pool.map(send_due, workers))
    assert sorted(each["table"] for each in mailbox.messages) == sorted(tables)


def test_a_claim_fails_if_another_worker_got_there_first(client, service, ann, bob, clock):
    ann.subscribe(service.new_mailbox())
    slow_game(ann, bob)
    engine, now, rivals = client.app.state.log.engine, clock.wall() + 60, []
    with engine.begin() as slower:

        @event.listens_for(slower, "before_execute")
        def overtake(_connection, statement, *_):
            if statement.is_dml and not rivals:
                with engine.begin() as quicker:
                    rivals.extend(push.claim_due(quicker, now, 10)[0])

        assert (push.claim_due(slower, now, 10)[0], len(rivals)) == ([], 1)


def test_the_worker_sends_by_itself_and_outlasts_a_failing_database(start, service, clock, monkeypatch, caplog):
    failures, is_any_due = [StorageError("The disk is full.")] * 3, push.is_any_due

    def failing(*arguments):
        if failures:
            raise failures.pop()
        return is_any_due(*arguments)

    monkeypatch.setattr(push, "is_any_due", failing)
    monkeypatch.setattr(notifier, "POLL_SECONDS", 0.01)
    ann = Person(start(), "Ann")
    mailbox = ann.subscribe(service.new_mailbox())
    slow_game(ann, Person(ann.client, "Bob"))
    clock.wait(60)
    mailbox.wait_for(1)
    assert (failures, caplog.text) == ([], "")


@pytest.mark.parametrize(
    ("statuses", "pauses", "is_kept", "is_logged"),
    [
        ([429, 503, 201], [60, 60], True, False),
        ([500] * 4, [60, 60, 120], True, True),
        ([403], [], True, True),
        ([404], [], False, False),
        ([502, 410], [60], False, False),
    ],
)
def test_what_a_service_answers(client, service, ann, bob, clock, caplog, statuses, pauses, is_kept, is_logged):
    mailbox = ann.subscribe(service.new_mailbox())
    mailbox.replies = [Response("Why.", status, {"Retry-After": "60"}) for status in statuses]
    slow_game(ann, bob)
    send_due(client)
    assert (len(mailbox.received), clock.pauses) == (len(statuses), pauses)
    assert bool(ok(ann.ask("GET", "/push"))["endpoint"]) == is_kept
    assert (f"not delivered: {statuses[-1]}, 'Why.'" in caplog.text) == is_logged


def test_a_redirect_is_not_followed(client, service, ann, bob):
    mailbox = ann.subscribe(service.new_mailbox())
    mailbox.replies = [RedirectResponse(mailbox.subscription["endpoint"])]
    slow_game(ann, bob)
    send_due(client)
    assert len(mailbox.received) == 1


@pytest.mark.parametrize("meanwhile", ["resigns", "turns it off"])
def test_a_message_that_is_no_longer_wanted_is_not_tried_again(client, service, ann, bob, meanwhile):
    mailbox = ann.subscribe(service.new_mailbox())
    mailbox.replies = [Response(status_code=503)]
    mailbox.may_answer.clear()
    party = slow_game(ann, bob)
    send_due(client, wait=False)
    mailbox.wait_for(1)
    ok(party.act(0, seq=party.look()["seq"], resign=True) if meanwhile == "resigns" else ann.ask("DELETE", "/push"))
    mailbox.may_answer.set()
    send_due(client)
    assert len(mailbox.received) == 1


def test_a_slow_service_delays_nobody(start, service, certificate, monkeypatch):
    monkeypatch.setattr(notifier, "POSTS_AT_ONCE", 1)
    monkeypatch.setattr(sender, "TIMEOUT_SECONDS", 600)
    with push_service(certificate) as slow:
        client = start(added=(service.origin, slow.origin))
        ann, bob = Person(client, "Ann"), Person(client, "Bob")
        stuck, other = ann.subscribe(slow.new_mailbox()), bob.subscribe(service.new_mailbox())
        stuck.may_answer.clear()
        for _ in range(2):
            slow_game(ann, bob)
        send_due(client, wait=False)
        stuck.wait_for(1)
        slow_game(bob, ann)
        send_due(client, wait=False)
        other.wait_for(1)
        assert len(stuck.received) == 1
        stuck.may_answer.set()
        send_due(client)
        assert len(stuck.received) == 2


def test_a_service_that_never_answers_is_given_up(client, service, ann, bob, clock, monkeypatch, caplog):
    monkeypatch.setattr(sender, "TIMEOUT_SECONDS", 0.05)
    mailbox = ann.subscribe(service.new_mailbox())
    mailbox.may_answer.clear()
    slow_game(ann, bob)
    send_due(client)
    mailbox.may_answer.set()
    assert clock.pauses == [5, 30, 120] and "not delivered: no answer" in caplog.text


def test_a_certificate_that_is_not_trusted_gets_nothing(start, tmp_path, caplog):
    with push_service(write_certificate(tmp_path / "other.pem")) as other:
        ann = Person(start(added=[other.origin]), "Ann")
        mailbox = ann.subscribe(other.new_mailbox())
        slow_game(ann, Person(ann.client, "Bob"))
        send_due(ann.client)
    assert mailbox.received == [] and "CERTIFICATE_VERIFY_FAILED" in caplog.text


@pytest.fixture
def posts(monkeypatch):
    """The endpoints that would have been posted to. With this, nothing is sent."""
    posts = []

    async def record(_sender, subscription, _message):
        posts.append(subscription.endpoint)
        return Reply(201)

    monkeypatch.setattr(sender.Sender, "post", record)
    return posts


def test_an_unknown_service_is_refused_when_subscribing_and_again_before_sending(posts, start):
    before, after = start(added=["a.example", "b.example"]), start(added=["b.example"])
    ann, bob = Person(before, "Ann"), Person(before, "Bob")
    for endpoint in ("http://a.example/1", "https://c.example/1", "https://a.example@c.example/1", "https://[::1]/1"):
        assert refusal(ann.ask("PUT", "/push", Mailbox(endpoint).subscription)) == (422, "unknown_push_service")
    assert ok(ann.ask("GET", "/push"))["endpoint"] is None
    ann.subscribe(Mailbox("https://a.example/1"))
    ann.on_another_device().subscribe(Mailbox("https://b.example/1"))
    slow_game(ann, bob)
    send_due(after)
    assert posts == ["https://b.example/1"]


def test_a_subscription_needs_its_profiles_token_and_real_keys(service, ann, bob):
    subscription = service.new_mailbox().subscription
    for key, value in (("p256dh", "B" * 87), ("p256dh", "B"), ("auth", "")):
        wrong = subscription | {"keys": subscription["keys"] | {key: value}}
        assert refusal(ann.ask("PUT", "/push", wrong)) == (422, "bad_request")
    for method in ("GET", "PUT", "DELETE"):
        assert refusal(ann.ask(method, "/push", subscription, **bearer(bob.token))) == (401, "wrong_token")


def test_messages_follow_a_device(client, service, ann, bob):
    replaced, current = ann.subscribe(service.new_mailbox()), ann.subscribe(service.new_mailbox())
    cut_off = ann.on_another_device().subscribe(service.new_mailbox())
    (device,) = (each["id"] for each in ok(ann.ask("GET", "/devices"))["devices"] if not each["is_this"])
    ok(ann.ask("DELETE", f"/devices/{device}"))
    other = Person(client, "Annie")
    merged = other.subscribe(service.new_mailbox())
    ok(ann.ask("POST", "/merge", {"token": other.token}))
    slow_game(ann, bob)
    send_due(client)
    assert [len(each.received) for each in (replaced, current, cut_off, merged)] == [0, 1, 0, 1]


def test_a_server_without_the_library_says_that_it_cannot_send(service, ann, monkeypatch):
    monkeypatch.setattr(notifier, "find_spec", lambda _: None)
    assert ok(ann.ask("GET", "/push")) == {"key": None, "endpoint": None}
    assert refusal(ann.ask("PUT", "/push", service.new_mailbox().subscription)) == (409, "no_push")
