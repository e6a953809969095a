"""The routes that make, show, change, merge, export and delete a profile."""

from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import Connection

from allfives.core.shapes import Shape
from allfives.games import GAMES
from allfives.profiles import accounts, devices, history, merging, ratings
from allfives.profiles.export import export_json
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Body, Owner, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/profiles", responses=documented(422, 503))

_Face = Annotated[str | None, Field(pattern=r"^[a-z0-9-]{1,24}$", examples=["fox"])]
DeviceLabel = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{0,60}$", examples=["iPhone, Safari"])]


class NewProfile(Body):
    name: str = Field(description="At most 40 characters.", examples=["Ann"])
    face: _Face = None
    device: DeviceLabel = ""


class ProfileChanges(Body):
    name: str = Field("", description="Leave it out to keep the name.", examples=["Ann"])
    face: _Face = None


class OtherProfile(Body):
    token: str = Field(description="One of the other profile's.")


class ProfileId(BaseModel):
    id: str


class ProfileMade(ProfileId):
    token: str


class ProfileName(Shape):
    id: str
    name: str
    face: str | None


class Profile(ProfileName):
    ratings: dict[str, ratings.ProfileRating]
    """By game."""
    waiting: list[str]
    """The tables that are slow, or have other people, and wait for this player."""
    games: list[history.ProfileGame]
    """Newest first."""
    next: str | None
    """The `before` of the next page."""


@router.post("", responses=documented(403, 413, 429), dependencies=[Depends(check_rate_limit)])
async def make_profile(body: NewProfile, request: Request) -> ProfileMade:
    """Make a profile, and the token of its first device."""
    profiles = state_of(request).profiles

    def make(connection: Connection) -> ProfileMade:
        profile = accounts.make(connection, body.name, body.face, profiles.now())
        return ProfileMade(id=profile, token=devices.add(connection, profile, body.device, profiles.now()))

    return await profiles.write(make)


@router.get("/{id}", response_model=Profile, responses=documented(401))
async def read_profile(
    owner: Owner,
    request: Request,
    before: str | None = None,
    limit: Annotated[int, Query(ge=1, le=history.MAX_PAGE)] = history.PAGE,
    unfinished: bool = False,
) -> Response:
    """The profile, with a page of its games."""
    profiles, member = state_of(request).profiles, owner.member
    names = dict.fromkeys(game.name for game in GAMES.values())

    def read(connection: Connection) -> Profile:
        games, following = history.page(connection, member, limit, before, unfinished)
        return {
            "id": member.id,
            "name": owner.name,
            "face": member.face,
            "ratings": ratings.of_profile(connection, member.id, names),
            "waiting": history.waiting(connection, member.id),
            "games": games,
            "next": following,
        }

    await profiles.mark_seen(owner)
    return Response(to_json(await profiles.read(read)), media_type="application/json")


@router.patch("/{id}", responses=documented(401, 403, 413))
async def change_profile(body: ProfileChanges, owner: Owner, request: Request) -> ProfileName:
    """Change the name or the face. Seats that are already taken keep theirs."""
    changes = body.model_dump(exclude_unset=True)
    return await state_of(request).profiles.change(owner, partial(_change, changes=changes))


@router.delete("/{id}", responses=documented(401, 403))
async def delete_profile(owner: Owner, request: Request) -> ProfileId:
    """Delete the profile and all that it holds. Its tables and scorecards stay, for the others at them."""
    await state_of(request).profiles.delete(owner)
    return ProfileId(id=owner.member.id)


@router.post("/{id}/merge", responses=documented(401, 403, 413, 429), dependencies=[Depends(check_rate_limit)])
async def merge_profile(body: OtherProfile, owner: Owner, request: Request) -> ProfileId:
    """Give this profile all that another holds. That one's id and tokens then stand for this one."""

    def merge(connection: Connection, profile: str) -> ProfileId:
        merging.merge(connection, profile, devices.identify(connection, body.token).member.id)
        return ProfileId(id=profile)

    return await state_of(request).profiles.change(owner, merge)


@router.get("/{id}/export", response_model=dict[str, Any], responses=documented(401))
async def export_profile(owner: Owner, request: Request) -> Response:
    """All that the profile holds, as a file."""
    profiles = state_of(request).profiles
    download = {"Content-Disposition": 'attachment; filename="allfives-profile.json"'}
    return Response(await profiles.read(export_json, owner, profiles.now()), 200, download, "application/json")


def _change(connection: Connection, profile: str, changes: dict[str, str | None]) -> ProfileName:
    name, face = accounts.change(connection, profile, changes)
    return {"id": profile, "name": name, "face": face}
