"""The scorecards of a profile. It keeps the digest of each one's token, for which its own tokens then stand."""

from sqlalchemy import Connection, select

from allfives.core.errors import NotNowError
from allfives.core.shapes import Shape
from allfives.storage.schema import profile_cards

MAX_CARDS = 5000


class KeptCard(Shape):
    id: str
    digest: str
    """The SHA-256 of its token, in hex. The next card's id follows from it."""
    added_at: float


def listed(connection: Connection, profile: str) -> list[KeptCard]:
    query = select(profile_cards).filter_by(profile=profile).order_by(profile_cards.c.added_at.desc())
    return [{"id": row.card, "digest": row.digest, "added_at": row.added_at} for row in connection.execute(query)]


def digests(connection: Connection, profile: str) -> frozenset[str]:
    return frozenset(connection.scalars(select(profile_cards.c.digest).filter_by(profile=profile)))


def add(connection: Connection, profile: str, card: str, digest: str, now: float) -> None:
    kept = connection.scalars(select(profile_cards.c.card).filter_by(profile=profile)).all()
    if card in kept:
        return
    if len(kept) >= MAX_CARDS:
        raise NotNowError("profile_full", f"A profile holds {MAX_CARDS:,} scorecards.")
    connection.execute(profile_cards.insert().values(profile=profile, card=card, digest=digest, added_at=now))


def remove(connection: Connection, profile: str, card: str) -> None:
    connection.execute(profile_cards.delete().filter_by(profile=profile, card=card))
