"""Unguessable ids and access tokens. The server stores a token's digest, never the token."""

import base64
import hashlib
import hmac
import re
import secrets

LOCAL_PREFIX = "local-"
"""What is kept on a player's own device has this before its id, so that it is never taken for a server's."""

PROFILE_PREFIX = "p."
"""A profile's token starts with this, and no seat's or scorecard's can."""

_ID = re.compile(r"[\w-]{16}", re.ASCII)


class ProfileToken(str):
    """A profile's token that has been looked up. It stands for those of the profile's seats and scorecards."""

    profiles: frozenset[str] = frozenset()
    """The profile's id, and those of any that were merged into it."""
    card_digests: frozenset[str] = frozenset()


def new_id() -> str:
    return secrets.token_urlsafe(12)


def next_id(previous_id: str, key: str) -> str:
    """The id of the next table or scorecard. Every worker derives the same one, and nobody can without `key`."""
    derived = base64.urlsafe_b64encode(hmac.digest(key.encode(), previous_id.encode(), "sha256")[:12]).decode()
    return LOCAL_PREFIX + derived if is_local(previous_id) else derived


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def is_local(text: str) -> bool:
    return text.startswith(LOCAL_PREFIX) and is_id(text.removeprefix(LOCAL_PREFIX))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    # A token has 192 random bits, so it needs no salt and no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
