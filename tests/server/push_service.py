"""A push service on loopback, over HTTPS. It checks each signature, and decrypts each message as a browser would."""

import asyncio
import base64
import hmac
import json
import os
import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from starlette.requests import Request
from starlette.responses import Response

from tests.loops import polls
from tests.server.threads import served

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def write_certificate(path):
    """One for 127.0.0.1 that signs itself, with its key in the same file."""
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    day = timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    certificate = builder.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    path.write_bytes(certificate + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    return path


class Received(NamedTuple):
    message: dict
    headers: dict
    claims: dict
    key: str


class Mailbox:
    """One subscription. `replies` has the service's next answers, after which it accepts."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "keys": {"p256dh": encoded(self._point), "auth": encoded(self._auth)},
        }
        self.received, self.replies = [], []
        self.may_answer = threading.Event()
        self.may_answer.set()

    @property
    def messages(self):
        return [each.message for each in self.received]

    def wait_for(self, count):
        for _ in polls(60):
            if len(self.received) >= count:
                break
            time.sleep(0.005)

    def decrypt(self, body):
        """RFC 8291, section 3.4."""

        def derive(salt, secret, info, length):
            return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\0\1", "sha256")[:length]

        salt, point, record = body[:16], body[21:86], body[86:]
        assert body[20] == len(point) and len(body) <= 4096
        shared = self._key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point))
        info = b"WebPush: info\0" + self._point + point + b"\1"
        secret = hmac.digest(hmac.digest(self._auth, shared, "sha256"), info, "sha256")
        key = derive(salt, secret, b"Content-Encoding: aes128gcm", 16)
        text = AESGCM(key).decrypt(derive(salt, secret, b"Content-Encoding: nonce", 12), record, None).rstrip(b"\0")
        assert text.endswith(b"\2")
        return json.loads(text[:-1])


def verified(authorization):
    """The claims and the key of an RFC 8292 header whose signature is right."""
    fields = dict(part.strip().split("=") for part in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = fields["t"].rpartition(".")
    header, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert header["alg"] == "ES256"
    numbers = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(fields["k"]))
    key.verify(encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return claims, fields["k"]


class PushService:
    def __init__(self):
        self.origin, self._mailboxes = None, {}

    def new_mailbox(self):
        path = f"/push/{len(self._mailboxes)}"
        self._mailboxes[path] = Mailbox(self.origin + path)
        return self._mailboxes[path]

    async def __call__(self, scope, receive, send):
        request, mailbox = Request(scope, receive), self._mailboxes[scope["path"]]
        message = mailbox.decrypt(await request.body())
        mailbox.received.append(Received(message, dict(request.headers), *verified(request.headers["authorization"])))
        await asyncio.to_thread(mailbox.may_answer.wait, 60)
        await (mailbox.replies.pop(0) if mailbox.replies else Response(status_code=201))(scope, receive, send)


@contextmanager
def push_service(certificate):
    service = PushService()
    with served(service, lifespan="off", ssl_certfile=certificate) as port:
        service.origin = f"https://127.0.0.1:{port}"
        yield service
