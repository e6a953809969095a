"""The lobby: it keeps listed tables on offer while someone waits at them, and brings together those who ask."""

from contextlib import suppress
from functools import partial

from allfives import games
from allfives.core import tokens
from allfives.core.errors import NotFoundError, NotNowError, RefusedError, refusing
from allfives.core.game import GameRules
from allfives.hosting.clock import Clock
from allfives.hosting.repeating import Repeating
from allfives.hosting.tables.host import Host
from allfives.profiles import listings, table_states
from allfives.profiles.listings import Listing
from allfives.storage.log import EventLog
from allfives.tables import commands, pace, waiting_room
from allfives.tables.events import Listed
from allfives.tables.table import Table

MAX_SHOWN = 50
POLL_SECONDS = 2.0  # less than a slow table stays in memory
RENEW_SECONDS = 5.0
PRESENT_SECONDS = 10.0  # nobody is sent to a table whose people have been silent for longer
_MAX_CONSIDERED = 500
_MAX_REUSED_SEQ = 100  # each visit that meets nobody adds events, and a table takes only so many


class Lobby:
    def __init__(self, log: EventLog, host: Host, clock: Clock) -> None:
        self._log, self._host, self._clock = log, host, clock
        self._renewed: dict[str, float] = {}
        self._loop = Repeating(self._keep_up, POLL_SECONDS)

    async def listed(self, limit: int = MAX_SHOWN) -> list[Listing]:
        return await self._log.query(lambda connection: listings.listed(connection, self._clock.wall(), limit))

    async def table_for(self, rules_text: str, players: int | None, waiting: str | None) -> Table:
        """The table that has waited longest. Someone who is `waiting` at one is only ever sent to an older one."""
        with refusing("bad_rules"):
            rules = games.parse_rules(rules_text, players)
        own = (await self._host.find(waiting)).table if waiting else None
        if own and not own.is_listed:
            return own
        for listing in await self.listed(_MAX_CONSIDERED):
            game = listing.game
            if listing.id == waiting:
                break
            is_alike = game["rules"] == str(rules) and len(game["seats"]) == rules.players and game["pace"] != "slow"
            with suppress(NotFoundError, NotNowError):
                if is_alike and (table := await self._if_waiting(listing.id, listing.changed_at)):
                    return table
        return own or await self._pool_table(rules)

    async def renew(self) -> None:
        """Extend the listing of each table in memory whose people have been heard from since it was last extended."""
        now = self._clock.wall()
        tables = [live for live in self._host.tables if live.table.is_listed]
        times = {
            live.table.id: now - live.presence.silent_seconds + table_states.listed_seconds(live.table)
            for live in tables
        }
        due = {
            key: until for key, until in times.items() if until > max(now, self._renewed.get(key, 0) + RENEW_SECONDS)
        }
        if due:
            await self._log.change(lambda connection: listings.renew(connection, due))
        self._renewed = {key: until for key, until in self._renewed.items() if key in times} | due

    async def open_empty_seats(self) -> None:
        """So that a game never starts with someone whose phone has died."""
        for live in self._host.tables:
            command = partial(
                waiting_room.open_empty_seats, absences=live.presence, seconds=table_states.LISTED_SECONDS
            )
            if command(live.table):
                with suppress(RefusedError):
                    await self._host.find(live.table.id)  # another worker may have heard from them
                    await live.run(command)

    async def close(self) -> None:
        await self._loop.close()

    async def _keep_up(self) -> None:
        await self.renew()
        await self.open_empty_seats()

    async def _if_waiting(self, table_id: str, changed_at: float) -> Table | None:
        """Someone who has just sat down through another worker may not have been heard of here yet."""
        live = await self._host.find(table_id)
        silent = min(live.presence.silent_seconds, self._clock.wall() - changed_at)
        return live.table if live.table.is_listed and live.table.people and silent <= PRESENT_SECONDS else None

    async def _pool_table(self, rules: GameRules) -> Table:
        """The one new table for all who ask with these rules. Its id is stored first, and whoever reads it makes it."""
        pool = f"{rules.players} {rules}"
        old = await self._log.query(lambda connection: listings.pool_table(connection, pool))
        if old:
            table = await self._make(old, rules)
            changed_at = await self._log.query(lambda connection: listings.changed_at(connection, old))
            is_empty = all(seat.kind == "open" for seat in table.seats)
            if (is_empty and table.seq < _MAX_REUSED_SEQ) or await self._if_waiting(old, changed_at):
                return table
        new = await self._log.change(
            lambda connection: listings.replace_pool_table(connection, pool, old, tokens.new_id())
        )
        return await self._make(new, rules)

    async def _make(self, table_id: str, rules: GameRules) -> Table:
        with suppress(NotFoundError):
            return (await self._host.find(table_id)).table
        made = commands.make(str(rules), ["open"] * rules.players, tokens.new_token(), self._host.dealer)
        return (
            await self._host.make([made, *pace.first_events("timed", None), Listed(has_host=False)], table_id)
        ).table
