"""Profiles' ratings: changing them at the end of a game, and reading them."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from allfives.core.shapes import Shape
from allfives.profiles.accounts import current_ids
from allfives.ratings.model import NEW, Rating, ShownRating, after_game, of_level, shown
from allfives.storage.rows import put
from allfives.storage.schema import rating_changes, ratings
from allfives.tables import rated
from allfives.tables.table import Table

MAX_POINTS = 500


class ProfileRating(ShownRating):
    games: int
    """How many rated games it comes from."""


class RatingPoint(Shape):
    at: float
    table: str
    rating: int
    uncertainty: int


class SeatRating(Shape):
    rating: ShownRating | None
    """Null for an open seat, and for a person with no profile. Once a rated game is over, as that game left it."""
    can_only_lose: bool
    change: int | None
    """Null until a rated game is over."""


class TableRating(Shape):
    rated: bool
    reason: rated.Reason | None
    why: str | None
    seats: list[SeatRating]


class _Standing(NamedTuple):
    rating: Rating = NEW
    games: int = 0


class _Inputs(NamedTuple):
    """One player's game. It is stored as JSON, so a field can be added but never changed."""

    sides: list[list[Rating]]
    ranks: list[int]
    side: int
    place: int
    """The player's, in that side."""
    can_only_lose: bool

    def applied_to(self, game: str, own: Rating) -> Rating:
        sides = [[Rating(*each) for each in side] for side in self.sides]
        sides[self.side][self.place] = own
        new = after_game(game, sides, self.ranks)[self.side][self.place]
        return own if self.can_only_lose and new.mu > own.mu else new


class _Game(NamedTuple):
    """A rated game, as it counts for one player."""

    game: str
    table_id: str
    rated_at: float
    inputs: _Inputs


def settle(connection: Connection, table: Table, helped: bool, now: float) -> None:
    """Call this once, under the lock, in the transaction that stores the game's last event."""
    profiles, reason = _profiles_and_reason(connection, table, helped)
    if reason:
        return
    game, seats = table.game.name, range(len(table.seats))
    before = _standings(connection, game, profiles.values())
    people = dict.fromkeys(table.people, NEW) | {at: before[profile].rating for at, profile in profiles.items()}
    own = [people[at] if at in people else _of_cpu(table, at) for at in seats]
    teams = [[at for at in seats if table.rules.side(at) == side] for side in range(table.rules.sides)]
    sides = [[own[at] for at in team] for team in teams]
    for at, profile in profiles.items():
        side = table.rules.side(at)
        inputs = _Inputs(sides, rated.ranks(table, at), side, teams[side].index(at), rated.can_only_lose(table, at))
        _count(connection, profile, {game: before[profile]}, [_Game(game, table.id, now, inputs)])


def replay(connection: Connection, profile: str, other: str) -> None:
    """For a merge: work out the profile's ratings again from its rated games and the other's, in order."""
    if not all(of_profile(connection, each, ()) for each in (profile, other)):
        return  # the rows of the one that has any are right as they are
    both = rating_changes.c.profile.in_((profile, other))
    in_order = select(rating_changes).where(both).order_by(rating_changes.c.rated_at, rating_changes.c.number)
    rows = connection.execute(in_order).all()
    connection.execute(rating_changes.delete().where(both))
    connection.execute(ratings.delete().where(ratings.c.profile.in_((profile, other))))
    players = Counter(row.table_id for row in rows)  # a game that both played was against oneself
    games = [_Game(row.game, row.table_id, row.rated_at, _Inputs(**json.loads(row.inputs))) for row in rows]
    _count(connection, profile, {}, [each for each in games if players[each.table_id] == 1])


def of_profile(connection: Connection, profile: str, games: Collection[str]) -> dict[str, ProfileRating]:
    rows = connection.execute(select(ratings).filter_by(profile=profile))
    known = dict.fromkeys(games, _Standing()) | {
        row.game: _Standing(Rating(row.mu, row.sigma), row.games) for row in rows
    }
    return {game: {**shown(rating), "games": count} for game, (rating, count) in known.items()}


def points(connection: Connection, profile: str, game: str, limit: int | None = MAX_POINTS) -> list[RatingPoint]:
    """Oldest first. With more than `limit`, they are evenly spaced, and the latest is among them."""
    count = _standings(connection, game, [profile])[profile].games
    query = select(
        rating_changes.c.rated_at, rating_changes.c.table_id, rating_changes.c.mu, rating_changes.c.sigma
    ).filter_by(profile=profile, game=game)
    if limit and count > limit:
        query = query.where((count - rating_changes.c.number) % -(-count // limit) == 0)
    rows = [
        (row, shown(Rating(row.mu, row.sigma))) for row in connection.execute(query.order_by(rating_changes.c.number))
    ]
    return [
        {"at": row.rated_at, "table": row.table_id, "rating": each["rating"], "uncertainty": each["uncertainty"]}
        for row, each in rows
    ]


def at_table(connection: Connection, table: Table, helped: bool) -> TableRating:
    profiles, reason = _profiles_and_reason(connection, table, helped)
    standings = _standings(connection, table.game.name, profiles.values())
    changes = {row.profile: row for row in connection.execute(select(rating_changes).filter_by(table_id=table.id))}
    if changes:  # it was counted, even if its players have merged since
        reason = None

    def seat(at: int) -> SeatRating:
        row = changes.get(profiles.get(at))
        now = standings[profiles[at]].rating if at in profiles else None
        rating = _of_cpu(table, at) if table.seats[at].kind == "cpu" else Rating(row.mu, row.sigma) if row else now
        return {
            "rating": shown(rating) if rating else None,
            "can_only_lose": at in profiles and rated.can_only_lose(table, at),
            "change": row.change if row else None,
        }

    seats = [seat(at) for at in range(len(table.seats))]
    return {"rated": reason is None, "reason": reason, "why": rated.WHY[reason] if reason else None, "seats": seats}


def _profiles_and_reason(
    connection: Connection, table: Table, helped: bool
) -> tuple[dict[int, str], rated.Reason | None]:
    """By seat, the profiles as they are now; and why the game is not rated. Deleting one does not undo the game."""
    dealt = {at: profile for at, profile in rated.profiles_of(table).items() if profile}
    current = current_ids(connection, dealt.values())
    profiles = {at: current[profile] for at, profile in dealt.items() if profile in current}
    return profiles, rated.why_not(table, helped, [profiles.get(at, dealt.get(at)) for at in table.people])


def _of_cpu(table: Table, seat: int) -> Rating:
    level = table.seats[seat].level
    assert level is not None
    return of_level(table.game.name, level)


def _standings(connection: Connection, game: str, profiles: Collection[str]) -> Mapping[str, _Standing]:
    rows = connection.execute(select(ratings).filter_by(game=game).where(ratings.c.profile.in_(profiles)))
    return dict.fromkeys(profiles, _Standing()) | {
        row.profile: _Standing(Rating(row.mu, row.sigma), row.games) for row in rows
    }


def _count(connection: Connection, profile: str, known: Mapping[str, _Standing], games: Sequence[_Game]) -> None:
    """Store the change that each game makes in turn to the `known` standings, and those that they end at."""
    standings, rows = dict(known), []
    for game, table_id, rated_at, inputs in games:
        before = standings.get(game, _Standing())
        after = standings[game] = _Standing(inputs.applied_to(game, before.rating), before.games + 1)
        row = {"profile": profile, "table_id": table_id, "game": game, "number": after.games, "rated_at": rated_at}
        change = shown(after.rating)["rating"] - shown(before.rating)["rating"]
        rows.append(row | after.rating._asdict() | {"change": change, "inputs": json.dumps(inputs._asdict())})
    if rows:
        connection.execute(rating_changes.insert(), rows)
    for game, (rating, count) in standings.items():
        put(connection, ratings, {"profile": profile, "game": game}, games=count, **rating._asdict())
