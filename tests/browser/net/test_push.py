"""The switch for push messages, and the service worker that shows them.

The browser's own subscribing is always replaced, as it would contact a real push service. No game here sends a message.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.offline import wait_for_worker
from tests.browser.pages import assert_fits
from tests.browser.serving import Server
from tests.server.push_service import Mailbox

SERVICE = "127.0.0.1:9"
PUSH_MANAGER = """(() => {
    window.browser = { answer: "granted", permission: "default", asked: 0, made: 0, held: null, endpoint: "%s" };
    Object.defineProperty(Notification, "permission", { get: () => browser.permission });
    Notification.requestPermission = async () => (browser.asked++, (browser.permission = browser.answer));
    PushManager.prototype.getSubscription = async () => browser.held;
    PushManager.prototype.subscribe = async (options) => {
        if (!browser.endpoint) throw new DOMException("", "AbortError");
        const unsubscribe = async () => (browser.held = null);
        const endpoint = browser.endpoint + ++browser.made;
        return (browser.held = { endpoint, options, unsubscribe, toJSON: () => (%s) });
    };
})()""" % (f"https://{SERVICE}/", json.dumps(Mailbox("").subscription))  # noqa: UP031
SHOW_SWITCH = """async (profile) => {
    const load = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
    const { pushSwitch } = await (await load("lib/styles.js")).withStyles(load("net/push-switch.js"));
    document.querySelector("main").replaceChildren(pushSwitch(profile));
    return (await load("net/push.js")).pushState(profile).catch(() => null);
}"""
IN_WORKER = """() => {
    self.seen = [];
    registration.showNotification = async (title, options) => seen.push({ title, ...options });
    navigator.setAppBadge = async (count) => seen.push(count);
    clients.openWindow = async (address) => seen.push(`open ${address}`);
    WindowClient.prototype.focus = async () => seen.push("focus");
    self.fire = async (type, fields) => {
        const waits = [];
        dispatchEvent(Object.assign(new Event(type), fields, { waitUntil: (promise) => waits.push(promise) }));
        await Promise.all(waits);
        return seen.splice(0);
    };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("push"), flags=("--push-service", SERVICE)) as running:
        yield running


class Device:
    def __init__(self, page, before=""):
        self.page, self.switch = page, page.get_by_role("switch", name="Tell me when it’s my turn")
        self.note = page.locator(".push-switch").get_by_role("status")
        self.profile = page.request.post("/api/profiles", data={"name": "Ann"}).json()
        page.add_init_script(f"{PUSH_MANAGER}; {before}")
        page.goto("/")
        page.get_by_role("button", name="Play now").wait_for()

    def show(self):
        """Returns the state, once that is known."""
        return self.page.evaluate(SHOW_SWITCH, self.profile)

    def ask(self, method):
        headers = {"Authorization": f"Bearer {self.profile['token']}"}
        return self.page.request.fetch(
            f"/api/profiles/{self.profile['id']}/push", method=method, headers=headers
        ).json()

    def expect_stored(self, number):
        assert self.ask("GET")["endpoint"] == (number and f"https://{SERVICE}/{number}")


def test_the_switch_subscribes_renews_and_unsubscribes(open_page):
    device = Device(page := open_page((320, 568), service_workers="allow"))
    assert (device.show(), page.evaluate("browser.asked")) == ("off", 0)
    assert_fits(page)
    device.switch.check()
    assert (device.show(), page.evaluate("browser.made")) == ("on", 1)
    device.expect_stored(1)
    expect(device.switch).to_be_checked()

    page.evaluate("browser.held = null")
    assert device.show() == "on"
    device.expect_stored(2)
    device.ask("DELETE")  # as after a 410 from the push service
    assert device.show() == "on"
    device.expect_stored(3)

    page.evaluate(
        "() => { const box = document.querySelector('.push-switch input'); for (const _ of '123') box.click() }"
    )
    assert (device.show(), page.evaluate("browser.held")) == ("off", None)
    device.expect_stored(None)

    for change, sentence in [
        ("browser.endpoint = null", "couldn’t turn notifications on"),
        ("browser.endpoint = 'https://127.0.0.1:10/'", "push services that it knows"),
        ("browser.answer = 'denied'", "allow this site’s notifications"),
    ]:
        page.evaluate(change)
        device.switch.click()
        expect(device.note).to_contain_text(sentence)
        expect(page.locator(".push-switch input")).not_to_be_checked()
        assert device.show() != "on"
    expect(device.switch).to_be_hidden()


def test_where_there_can_be_no_messages_a_sentence_says_why(page):
    device = Device(page)
    for change, sentence in [
        ("delete window.PushManager", "This browser can’t"),
        ("navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "doesn’t start with https"),
    ]:
        page.evaluate(f"void ({change})")
        device.show()
        expect(device.note).to_contain_text(sentence)
        expect(device.switch).to_be_hidden()


def test_the_worker_shows_a_message_and_a_tap_leads_to_its_table(open_page, server):
    page = open_page(service_workers="allow")
    page.goto("/score")
    wait_for_worker(page)
    (worker,) = page.context.service_workers
    worker.evaluate(IN_WORKER)
    table = f"{server.url}/t/ID"

    def push(text='{"table": "ID", "title": "Your turn", "body": "Five-Up against <b>", "waiting": 2}'):
        return worker.evaluate("(text) => fire('push', { data: { json: () => JSON.parse(text) } })", text)

    def tap():
        return worker.evaluate("(data) => fire('notificationclick', { notification: { data, close() {} } })", table)

    shown, badge = push()
    assert [shown[key] for key in ("title", "body", "tag", "data")] == [
        "Your turn",
        "Five-Up against <b>",
        table,
        table,
    ]
    assert badge == 2 and page.request.get(shown["icon"]).ok
    assert [each["data"] for each in push("not JSON")] == [f"{server.url}/"]
    assert tap() == [f"open {table}"]

    worker.evaluate("self.setTimeout = () => {}")  # so that the page has as long as it needs to say where it is
    page.evaluate("history.pushState(null, '', '/t/ID')")
    assert tap() == ["focus"]
    worker.evaluate("void Object.defineProperty(WindowClient.prototype, 'focused', { value: true })")
    assert push() == [2]
    worker.evaluate("void Object.defineProperty(navigator, 'userAgent', { value: 'Version/17.0 Safari/605.1.15' })")
    assert push()[0]["silent"]
