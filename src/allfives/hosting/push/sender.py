"""Encrypts a message (RFC 8291), signs for it (RFC 8292) and posts it (RFC 8030).

Importing this is slow, and fails where `cryptography` has no wheel.
"""

import asyncio
import base64
import hashlib
import json
import re
import threading
import time

import httpx2
import jwt
from cachetools import TTLCache
from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from allfives.core.errors import InvalidError
from allfives.hosting.push.replies import Reply
from allfives.hosting.push.services import address_of
from allfives.profiles.push import Keys, Message, Subscription
from allfives.tables.pace import ABANDON_SECONDS

TIMEOUT_SECONDS = 10.0
_SIGNATURE_SECONDS = 12 * 3600
_REUSE_SECONDS = 6 * 3600  # Apple asks that a signature is not renewed more than once an hour
_PUBLIC_SITE = re.compile(r"https://([a-z0-9.-]+\.(?!local\b|localhost\b)[a-z][a-z0-9-]*)(:[0-9]+)?")
_NO_CONTACT = "allfives@example.com"  # Apple refuses a contact at localhost
_MAX_REPLY = 200  # bytes


def new_keys() -> Keys:
    private, public, for_browsers = VAPID.generate_keys()
    return Keys(private.decode(), public.decode(), for_browsers)


class Sender:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self._cipher = WebPush(keys.private.encode(), keys.public.encode(), _NO_CONTACT)
        self._signatures: TTLCache[tuple[str, str], str] = TTLCache(256, _REUSE_SECONDS, time.time)
        self._signing = threading.Lock()
        # The caller limits the posts to each service. A shared limit would let a slow one delay the others.
        self._client = httpx2.AsyncClient(
            follow_redirects=False, timeout=None, limits=httpx2.Limits(max_connections=None)
        )

    def check(self, subscription: Subscription) -> None:
        """Refuse keys that no message could be encrypted with."""
        try:
            self._encrypt(subscription, b"")
        except ValueError:
            raise InvalidError("bad_request", '"keys" are not those of a push subscription.') from None

    async def post(self, subscription: Subscription, message: Message) -> Reply:
        """The caller must have checked the endpoint with `service_for`."""
        body = await asyncio.to_thread(self._encrypt, subscription, json.dumps(message).encode())
        headers = {
            "Authorization": await asyncio.to_thread(self._authorization, subscription),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(ABANDON_SECONDS),
            "Topic": _topic(message["table"]),
            "X-WNS-Cache-Policy": "cache",  # Windows's service wants this with a TTL
        }
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", subscription.endpoint, content=body, headers=headers) as reply,
            ):
                text = b""
                async for part in reply.aiter_raw():
                    if len(text := text + part) > _MAX_REPLY:
                        break
        except (httpx2.HTTPError, OSError) as error:
            return Reply(None, str(error) or type(error).__name__)
        wait = reply.headers.get("retry-after", "")
        seconds = int(wait[:9]) if wait.isdecimal() else 0
        return Reply(reply.status_code, text[:_MAX_REPLY].decode(errors="replace"), seconds)

    async def close(self) -> None:
        await self._client.aclose()

    def _encrypt(self, subscription: Subscription, content: bytes) -> bytes:
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        target = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
        return bytes(self._cipher.get(content, target).encrypted)

    def _authorization(self, subscription: Subscription) -> str:
        """The library's own header leaves the port out of `aud`, and cannot name a site as the contact."""
        site = _PUBLIC_SITE.fullmatch(subscription.origin)
        audience = f"https://{address_of(subscription.endpoint)}"
        contact = f"https://{site[1]}" if site else f"mailto:{_NO_CONTACT}"
        with self._signing:
            if not (token := self._signatures.get((audience, contact))):
                claims = {"aud": audience, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
                token = self._signatures[audience, contact] = jwt.encode(claims, self.keys.private, "ES256")
        return f"vapid t={token}, k={self.keys.for_browsers}"


def _topic(table_id: str) -> str:
    """A service keeps only the last message of a topic. It is a hash, as anyone who has a table's id can watch it."""
    return base64.urlsafe_b64encode(hashlib.sha256(f"push {table_id}".encode()).digest()[:24]).decode()
