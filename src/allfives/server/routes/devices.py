"""The routes that bring a profile to another device, cut a device off, and keep Safari from forgetting its token."""

from contextlib import suppress
from typing import Annotated, Self

from fastapi import Depends, Path, Request, Response
from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection

from allfives.core.errors import TokenError
from allfives.profiles import devices, recovery
from allfives.profiles.devices import Devices
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_guess_limit
from allfives.server.requests import Body, Owner, SentToken, state_of
from allfives.server.routes.profiles import DeviceLabel, ProfileId, ProfileMade
from allfives.server.routes.router import new_router

COOKIE_SECONDS = 400 * 24 * 3600  # the most that a browser allows
_COOKIE_PATH = "/api/profiles/remembered"

router = new_router(prefix="/api", responses=documented(401, 403, 413, 422, 503))


class LinkCode(BaseModel):
    code: str
    expires_at: float


class RecoveryPhrase(BaseModel):
    phrase: str


class NewDevice(Body):
    """One of `code` and `phrase`."""

    code: str | None = Field(None, max_length=100)
    phrase: str | None = Field(None, max_length=500)
    device: DeviceLabel = ""

    @model_validator(mode="after")
    def _has_one_secret(self) -> Self:
        if (self.code is None) == (self.phrase is None):
            raise ValueError('A device needs exactly one of "code" and "phrase".')
        return self


class DeviceAdded(ProfileMade):
    name: str


class Remembered(BaseModel):
    id: str | None = None
    token: str | None = None


@router.post("/profiles/{id}/links")
async def make_link_code(owner: Owner, request: Request) -> LinkCode:
    """A code that adds one device, in the next ten minutes."""
    profiles = state_of(request).profiles
    now = profiles.now()
    return LinkCode(code=await profiles.change(owner, recovery.new_code, now), expires_at=now + recovery.CODE_SECONDS)


@router.post("/profiles/{id}/phrase")
async def make_phrase(owner: Owner, request: Request) -> RecoveryPhrase:
    """A phrase that adds a device at any time. It replaces any earlier one, and cannot be shown again."""
    profiles = state_of(request).profiles
    return RecoveryPhrase(phrase=await profiles.change(owner, recovery.new_phrase, owner.device, profiles.now()))


@router.post("/devices", responses=documented(409, 429), dependencies=[Depends(check_guess_limit)])
async def add_device(body: NewDevice, request: Request) -> DeviceAdded:
    """Get a token of its own for a device, with a code or a phrase."""
    profiles = state_of(request).profiles

    def add(connection: Connection) -> DeviceAdded:
        now = profiles.now()
        profile = (
            recovery.use_phrase(connection, body.phrase or "")
            if body.code is None
            else recovery.use_code(connection, body.code, now)
        )
        token = devices.add(connection, profile, body.device, now)
        added = devices.identify(connection, token)
        if body.phrase is not None:
            recovery.mark_phrase_used(connection, body.phrase, added.device)
        return DeviceAdded(id=profile, token=token, name=added.name)

    return await profiles.write(add)


@router.get("/profiles/{id}/devices")
async def list_devices(owner: Owner, request: Request) -> Devices:
    """The devices that can open the profile, oldest first."""
    return await state_of(request).profiles.read(devices.listed, owner.member.id, owner.device)


@router.delete("/profiles/{id}/devices/{device}")
async def cut_off_device(
    device: Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{16}$")], owner: Owner, request: Request
) -> Devices:
    """Stop a device's token, and any seat's token that it may have had."""
    await state_of(request).profiles.cut_off(owner, device)
    return await list_devices(owner, request)


@router.post("/profiles/{id}/remember")
async def remember_device(owner: Owner, token: SentToken, request: Request, response: Response) -> ProfileId:
    """Put this device's token in a cookie, which a browser keeps for longer than what a page stores."""
    _set_cookie(request, response, token or "", COOKIE_SECONDS)
    return ProfileId(id=owner.member.id)


@router.post("/profiles/remembered")
async def read_remembered(request: Request, response: Response) -> Remembered:
    """The token in that cookie, if it still works."""
    if token := request.cookies.get(_cookie_name(request)):
        with suppress(TokenError):
            return Remembered(id=(await state_of(request).profiles.identify(token)).member.id, token=token)
        _set_cookie(request, response, "", 0)
    return Remembered()


def _cookie_name(request: Request) -> str:
    """A browser shares cookies between the ports of a host, and each port may be another server."""
    return f"allfives-{request.headers['host'].rpartition(']')[2].partition(':')[2]}"


def _set_cookie(request: Request, response: Response, token: str, seconds: int) -> None:
    is_secure = request.scope["scheme"] == "https"
    response.set_cookie(
        _cookie_name(request), token, seconds, path=_COOKIE_PATH, secure=is_secure, httponly=True, samesite="strict"
    )
