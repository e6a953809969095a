"""The routes by which a device asks for push messages, and stops them."""

from fastapi import Request
from pydantic import BaseModel, Field

from allfives.hosting.push.services import MAX_ENDPOINT
from allfives.profiles import push
from allfives.server.errors import documented
from allfives.server.requests import Body, Owner, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/profiles/{id}", responses=documented(401, 422, 503))


class PushKeys(Body):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class NewSubscription(Body):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: str = Field(max_length=MAX_ENDPOINT)
    keys: PushKeys


class PushStatus(BaseModel):
    key: str | None = Field(description="The server's public key, in base64url; null if it cannot send messages.")
    endpoint: str | None = Field(description="That of this device's subscription, if it has one.")


@router.get("/push")
async def read_push(owner: Owner, request: Request) -> PushStatus:
    """The key to subscribe with, and whether this device has subscribed."""
    state = state_of(request)
    endpoint = await state.profiles.read(push.endpoint_of, owner.device)
    return PushStatus(key=await state.notifier.public_key(), endpoint=endpoint)


@router.put("/push", responses=documented(403, 409, 413))
async def subscribe_to_push(body: NewSubscription, owner: Owner, request: Request) -> PushStatus:
    """Send this device a message when a slow game waits for its player, or is over."""
    state, origin = state_of(request), request.headers.get("origin", "").lower()
    subscription = push.Subscription(owner.device, body.endpoint, body.keys.p256dh, body.keys.auth, origin)
    await state.notifier.check(subscription)
    await state.profiles.change(owner, push.subscribe, subscription)
    return PushStatus(key=await state.notifier.public_key(), endpoint=body.endpoint)


@router.delete("/push", responses=documented(403))
async def unsubscribe_from_push(owner: Owner, request: Request) -> PushStatus:
    """Stop this device's messages."""
    state = state_of(request)
    await state.profiles.change(owner, push.unsubscribe, owner.device)
    return PushStatus(key=await state.notifier.public_key(), endpoint=None)
