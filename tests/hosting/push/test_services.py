"""Which addresses the server may post to. Nothing here sends anything."""

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from allfives.core.errors import AllFivesError
from allfives.hosting.push.services import read_service, service_for


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-E_x",
        "https://fcm.googleapis.com:443/wp/abc",
        "HTTPS://FCM.GoogleAPIs.com/wp/abc",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QF8w7V0M",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b%2f%3d",
    ],
)
def test_the_browsers_own_services_are_allowed(endpoint):
    assert service_for(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "//fcm.googleapis.com/a",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:0/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.example.org/a",
        "https://a.fcm.googleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://push.apple.com/a",
        "https://.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://web.pusħ.apple.com/a",
        "https://web.puſh.apple.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://ann@fcm.googleapis.com/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org%2f.push.apple.com/a",
        "https://fcm.googleapis.com/\\example.org",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/" + "a" * 2048,
        "https://localhost/a",
        "https://127.0.0.1/a",
        "https://2130706433/a",
        "https://[::1]/a",
        "https://192.0.2.1/a",
    ],
    ids=lambda endpoint: ascii(endpoint[:60]),
)
def test_any_other_address_is_refused(endpoint):
    assert service_for(endpoint) is None


PIECES = ["web", ".push.apple.com", "example.org", ":443", ":1", "%2e", "。", *"/\\@:#?.[] \t"]


@given(st.lists(st.sampled_from(PIECES), max_size=3), st.lists(st.sampled_from(PIECES), max_size=3))
def test_the_client_that_posts_finds_the_same_host(before, after):
    endpoint = f"https://{''.join(before)}web.push.apple.com{''.join(after)}/a"
    if service_for(endpoint):
        url = httpx2.URL(endpoint)
        assert (url.host.endswith(".push.apple.com"), url.port, url.userinfo) == (True, None, b"")


@pytest.mark.parametrize(
    ("flag", "allowed", "refused"),
    [
        ("Push.Example.org", "push.example.org", "a.push.example.org"),
        ("https://push.example.org:8443/", "push.example.org:8443", "push.example.org"),
        ("*.example.org", "a.b.example.org", "badexample.org"),
        ("127.0.0.1:9443", "127.0.0.1:9443", "127.0.0.1:9444"),
        ("[::1]", "[::1]", "[::2]"),
    ],
)
def test_a_host_can_add_a_service(flag, allowed, refused):
    added = [read_service(flag)]
    assert service_for(f"https://{allowed}/a", added) == added[0]
    assert service_for(f"http://{allowed}/a", added) is service_for(f"https://{refused}/a", added) is None


@pytest.mark.parametrize("flag", ["", "*", "*.org", "*.0.0.1", "http://a.org", "a.org/push", "a.org:70000", "a@b.org"])
def test_what_is_no_service_cannot_be_added(flag):
    with pytest.raises(AllFivesError, match="is not a push service"):
        read_service(flag)
