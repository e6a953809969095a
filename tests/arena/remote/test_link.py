import pytest

from allfives.arena.remote.link import read_link
from allfives.core.errors import AllFivesError

ID = "aB3-_9aB3-_9aB3-"


@pytest.mark.parametrize(
    ("pasted", "server"),
    [
        ("https://example.org/t/ID", "https://example.org"),
        ("https://example.org/t/ID/", "https://example.org"),
        ("https://example.org/t/ID?from=chat#seat=abc&move", "https://example.org"),
        (" <HTTP://example.org/t/ID>.\n", "http://example.org"),
        ("example.org/t/ID", "https://example.org"),
        ("//example.org:443/t/ID", "https://example.org:443"),
        ("example.org:5510/t/ID", "http://example.org:5510"),
        ("localhost:5510/t/ID", "http://localhost:5510"),
        ("192.168.1.7/t/ID", "http://192.168.1.7"),
        ("laptop.local/t/ID", "http://laptop.local"),
        ("[::1]:5510/t/ID", "http://[::1]:5510"),
        ("http://localhost/api/tables/ID", "http://localhost"),
        ("wss://example.org/api/tables/ID/live", "https://example.org"),
        ("https://example.org/games/t/ID", "https://example.org/games"),
    ],
)
def test_a_link_is_read_as_it_is_pasted(pasted, server):
    assert read_link(pasted.replace("ID", ID)) == (server, ID)


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        *(
            (text, "not a table's link")
            for text in ("", "ID", "/t/ID", "example.org", "example.org/score/ID", "ftp://a/t/ID", "a:b/t/ID", "[/t/ID")
        ),
        ("https://ann@example.org/t/ID", "not a table's link"),
        ("example.org/t/aB3-_9", "is the link whole"),
        ("example.org/t/local-ID", "played on one device"),
        ("https://example.org/dominoes/#/t/local-ID", "played on one device"),
    ],
)
def test_anything_else_is_refused(pasted, why):
    with pytest.raises(AllFivesError, match=why):
        read_link(pasted.replace("ID", ID))
