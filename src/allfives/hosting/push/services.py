"""The push services that the server may post to. Anyone can name an endpoint, so no other address is ever used."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from allfives.core.errors import AllFivesError, quote

KNOWN = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # Google's service for Chromium builds other than stable Chrome
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
MAX_ENDPOINT = 2048

_HTTPS_PORT = 443
_LABELS = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"
_ADDRESS = rf"({_LABELS}|\[[0-9a-f:]{{2,39}}\])(?::([1-9][0-9]{{0,4}}))?"
# Much narrower than a URL, so that no parser can find another host in it.
_ENDPOINT = re.compile(rf"https://{_ADDRESS}/[\w.~!$&'()*+,;=:@%/?-]*", re.ASCII | re.IGNORECASE)
_SERVICE = re.compile(rf"(?:https://)?(\*\.)?{_ADDRESS}/?", re.ASCII | re.IGNORECASE)


class Service(NamedTuple):
    host: str
    """One that starts with `*.` stands for every name under the rest."""
    port: int

    def __str__(self) -> str:
        return self.host if self.port == _HTTPS_PORT else f"{self.host}:{self.port}"

    def covers(self, other: "Service") -> bool:
        is_under = self.host.startswith("*.") and other.host.endswith(self.host[1:])
        return other.port == self.port and (is_under or other.host == self.host)


def read_service(text: str) -> Service:
    """Read a `--push-service`."""
    match = _SERVICE.fullmatch(text.strip())
    # A wildcard needs a name under a top-level domain, which also keeps it from covering IP addresses.
    if not match or int(match[3] or 0) > 65535 or (match[1] and not re.search(r"\.[a-z][^.]*$", match[2].lower())):
        raise AllFivesError(
            f"{quote(text)} is not a push service. It must speak HTTPS; give one like push.example.org, "
            "push.example.org:8443 or *.push.example.org."
        )
    return Service((match[1] or "") + match[2].lower(), int(match[3] or _HTTPS_PORT))


def address_of(endpoint: str) -> Service | None:
    """The host and port of a plain HTTPS address, or None for any other text."""
    match = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= MAX_ENDPOINT else None
    return Service(match[1].lower(), int(match[2] or _HTTPS_PORT)) if match else None


def service_for(endpoint: str, added: Iterable[Service] = ()) -> Service | None:
    """The known or added service that an endpoint is at. With None, nothing may be sent to it."""
    address = address_of(endpoint)
    return next((each for each in (*map(read_service, KNOWN), *added) if address and each.covers(address)), None)
