"""Push subscriptions, the server's keys for them, and the messages that are due."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from allfives.core.shapes import Shape
from allfives.profiles import accounts, history
from allfives.profiles.briefs import Brief
from allfives.storage import rows, transactions
from allfives.storage.schema import devices, profile_games, push_subscriptions, server_keys, table_states

_KEYS_NAME = "vapid"
_DUE = (
    select(*profile_games.c["profile", "table_id", "notify_at"])
    .where(profile_games.c.notify_at <= bindparam("now"))
    .order_by(profile_games.c.notify_at)
)
_ANY_DUE = _DUE.limit(1)
_SUBSCRIPTIONS = select(*push_subscriptions.c["device", "endpoint", "p256dh", "auth", "origin"])


class Keys(NamedTuple):
    """The server's VAPID key pair. Stored as JSON."""

    private: str
    public: str
    """Both are in PEM."""
    for_browsers: str
    """The public key as a point, in base64url."""


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    origin: str
    """The site that it was made on, if a browser said."""


class Message(Shape):
    """A service worker of an earlier release may receive it, so a field can be added but never changed."""

    table: str
    title: str
    body: str
    waiting: int
    """How many games wait for the player."""


def stored_keys(connection: Connection) -> Keys | None:
    value = connection.scalar(select(server_keys.c.value).filter_by(name=_KEYS_NAME))
    return Keys(**json.loads(value)) if value else None


def keep_first_keys(connection: Connection, new: Keys) -> Keys:
    """Store these, unless another worker has stored some. Returns those that all workers must use."""
    transactions.lock(connection)
    if known := stored_keys(connection):
        return known
    connection.execute(server_keys.insert().values(name=_KEYS_NAME, value=json.dumps(new._asdict())))
    return new


def endpoint_of(connection: Connection, device: str) -> str | None:
    endpoint: str | None = connection.scalar(select(push_subscriptions.c.endpoint).filter_by(device=device))
    return endpoint


def subscribe(connection: Connection, profile: str, subscription: Subscription) -> None:
    """Replaces any that the device had. The caller must hold the profiles' lock."""
    values = subscription._asdict()
    if not connection.scalar(select(devices.c.id).filter_by(profile=profile, id=subscription.device)):
        raise accounts.no_profile()  # it was cut off after its token was checked
    rows.put(connection, push_subscriptions, {"device": values.pop("device")}, profile=profile, **values)


def unsubscribe(connection: Connection, profile: str, device: str) -> None:
    connection.execute(push_subscriptions.delete().filter_by(profile=profile, device=device))


def drop(connection: Connection, ended: Subscription) -> None:
    """Leaves alone any subscription that the device has made since."""
    connection.execute(push_subscriptions.delete().filter_by(device=ended.device, endpoint=ended.endpoint))


def is_any_due(connection: Connection, now: float) -> bool:
    return connection.execute(_ANY_DUE, {"now": now}).first() is not None


def claim_due(connection: Connection, now: float, limit: int) -> tuple[list[tuple[Subscription, Message]], bool]:
    """The messages of up to `limit` games, which no other worker will get, and whether more may be due."""
    # On PostgreSQL, waiting for a locked row could deadlock with a table's next event.
    found = connection.execute(_DUE.limit(limit).with_for_update(skip_locked=True), {"now": now}).all()
    due: list[tuple[Subscription, Message]] = []
    for profile, table_id, at in found:
        unclaimed = profile_games.update().filter_by(profile=profile, table_id=table_id, notify_at=at)
        if not connection.execute(unclaimed.values(notify_at=None)).rowcount:
            continue
        subscriptions = connection.execute(_SUBSCRIPTIONS.filter_by(profile=profile)).all()
        if subscriptions and (message := _message(connection, profile, table_id)):
            due += [(Subscription(*each), message) for each in subscriptions]
    return due, len(found) == limit


def message_now(connection: Connection, subscription: Subscription, earlier: Message) -> Message | None:
    """What to send in place of a message that could not be delivered, if it is still wanted and true."""
    owner = select(push_subscriptions.c.profile).filter_by(device=subscription.device, endpoint=subscription.endpoint)
    profile = connection.scalar(owner)
    message = _message(connection, profile, earlier["table"]) if profile else None
    return message if message and message["title"] == earlier["title"] else None


def _message(connection: Connection, profile: str, table_id: str) -> Message | None:
    query = select(*profile_games.c["seat", "is_over", "is_waiting"], table_states.c.summary)
    query = query.filter_by(profile=profile, table_id=table_id)
    row = connection.execute(query.join(table_states, table_states.c.id == profile_games.c.table_id)).first()
    if row is None or not (row.is_waiting or row.is_over):
        return None
    brief: Brief = json.loads(row.summary)
    seats = brief["game"]["seats"]
    *others, last = (seat["name"] or "" for seat in seats if seat["side"] != seats[row.seat]["side"])
    opponents = f"{', '.join(others)} and {last}" if others else last
    ending = {"won": "You won", "lost": "You lost", None: "Game over"}[brief["results"][row.seat]]
    return {
        "table": table_id,
        "title": ending if row.is_over else "Your turn",
        "body": f"{brief['game']['title']} against {opponents}",
        "waiting": len(history.waiting(connection, profile)),
    }
