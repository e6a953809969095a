"""Reads a table's link, as people paste it."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from allfives.core import tokens
from allfives.core.errors import AllFivesError, quote

_TABLE_PATH = re.compile(r"(.*?)/(?:t|api/tables)/([^/]+)(?:/.*)?")
_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}


class Link(NamedTuple):
    server: str
    """Such as `https://example.org`."""
    table_id: str

    @property
    def page(self) -> str:
        return f"{self.server}/t/{self.table_id}"

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.table_id}"

    @property
    def is_nearby(self) -> bool:
        """Whether the server is on this machine or its network, where no proxy is used."""
        host = urlsplit(self.server).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".local", ".localhost"))


def read_link(text: str) -> Link:
    """With no scheme, a server that is nearby or has a port of its own is taken to speak HTTP, and any other HTTPS."""
    pasted = text.strip().lstrip("<(\"'").rstrip(">)\"'.,!")
    if f"/t/{tokens.LOCAL_PREFIX}" in pasted and tokens.is_local(pasted.rpartition("/t/")[2][:22]):
        raise AllFivesError("that game is played on one device, with no server, so nobody can join it")
    has_scheme = re.match(r"[A-Za-z]+://", pasted)
    not_a_link = AllFivesError(f"{quote(text)} is not a table's link, such as https://example.org/t/ID")
    try:
        parts = urlsplit(pasted if has_scheme else f"http://{pasted.removeprefix('//')}")
        port = parts.port
    except ValueError:
        raise not_a_link from None
    path = _TABLE_PATH.fullmatch(parts.path)
    if not (path and parts.hostname and parts.scheme in _SCHEMES) or re.search(r"[\s@\\]", parts.netloc):
        raise not_a_link
    folder, table_id = path.groups()
    if not tokens.is_id(table_id):
        raise AllFivesError(f"{quote(table_id)} is not a table's id, which has 16 characters; is the link whole?")
    link = Link(f"{_SCHEMES[parts.scheme]}://{parts.netloc}{folder}", table_id)
    is_plain = port != 443 and (link.is_nearby or port is not None)
    return link if has_scheme or is_plain else Link(f"https://{parts.netloc}{folder}", table_id)
