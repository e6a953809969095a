"""All that a profile holds, as one file for its owner."""

import json

from sqlalchemy import Connection

from allfives.profiles import cards, devices, history, ratings, values
from allfives.profiles.devices import Identity

FORMAT = "allfives-profile 1"


def export_json(connection: Connection, identity: Identity, now: float) -> str:
    """It holds no token, code or phrase."""
    member = identity.member
    rated = ratings.of_profile(connection, member.id, ())
    return json.dumps(
        {
            "format": FORMAT,
            "exported_at": now,
            "id": member.id,
            "name": identity.name,
            "face": member.face,
            "devices": devices.listed(connection, member.id, identity.device)["devices"],
            "ratings": {
                game: {**now_at, "points": ratings.points(connection, member.id, game, None)}
                for game, now_at in rated.items()
            },
            "games": [{**game, "record": record} for game, record in history.with_records(connection, member)],
            "cards": [{"id": card["id"], "added_at": card["added_at"]} for card in cards.listed(connection, member.id)],
            "values": {key: each["value"] for key, each in values.read(connection, member.id, 0)["values"].items()},
        }
    )
