"""Runs `allfives.profiles` on the database's threads, and carries a profile's changes to its tables."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from allfives.core import tokens
from allfives.core.errors import RefusedError, StorageError
from allfives.hosting.clock import Clock
from allfives.hosting.tables.host import Host
from allfives.hosting.tables.live import Command, LiveTable
from allfives.profiles import accounts, cards, devices, history
from allfives.profiles.devices import Identity
from allfives.storage import transactions
from allfives.storage.log import EventLog
from allfives.tables import profile_seats

Result = TypeVar("Result")
Rest = ParamSpec("Rest")


class Profiles:
    def __init__(self, log: EventLog, host: Host, clock: Clock) -> None:
        self.now = clock.wall
        self._log, self._host = log, host

    async def read(
        self, work: Callable[Concatenate[Connection, Rest], Result], *args: Rest.args, **kwargs: Rest.kwargs
    ) -> Result:
        return await self._log.query(lambda connection: work(connection, *args, **kwargs))

    async def write(self, work: Callable[[Connection], Result]) -> Result:
        """Run `work` in a transaction of its own, while no other changes a profile."""

        def locked(connection: Connection) -> Result:
            transactions.lock(connection)
            return work(connection)

        return await self._log.change(locked)

    async def change(
        self,
        identity: Identity,
        work: Callable[Concatenate[Connection, str, Rest], Result],
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> Result:
        """As `write`, and `work` is given the profile's id as it is then."""
        return await self.write(
            lambda connection: work(connection, accounts.current_id(connection, identity.member.id), *args, **kwargs)
        )

    async def identify(self, token: str) -> Identity:
        """Nothing is cached, so a device that is cut off is refused at once by every worker."""
        return await self.read(devices.identify, token)

    async def mark_seen(self, identity: Identity) -> None:
        if self.now() - identity.seen_at > devices.SEEN_SECONDS:
            with suppress(StorageError):  # a full disk does not keep a profile from being read
                await self.change(identity, devices.mark_seen, identity.device, self.now())

    async def resolve(self, token: str, *, with_cards: bool = False) -> str:
        """A profile's token as one that stands for its seats and cards. Any other token is returned as it is."""
        if not token.startswith(tokens.PROFILE_PREFIX):
            return token
        member, resolved = (await self.identify(token)).member, tokens.ProfileToken(token)
        resolved.profiles = member.ids
        if with_cards:
            resolved.card_digests = await self.read(cards.digests, member.id)
        return resolved

    async def cut_off(self, identity: Identity, device: str) -> None:
        """If this stops half way, asking again finishes it."""
        is_own = device == identity.device
        await self.change(identity, devices.remove, device, is_trusted=is_own)
        for member in [] if is_own else await self.read(accounts.members, [identity.member.id]):
            await self._run_at(
                await self.read(history.unfinished, member.id), partial(profile_seats.renew, member=member)
            )

    async def renew_seats(self, live: LiveTable) -> None:
        """Catch up on `cut_off` and `delete`, which reach neither a finished game nor a reserved seat."""
        is_over = live.table.phase == "over"
        if ids := {seat.profile for seat in live.table.seats if seat.profile and (is_over or seat.kind == "reserved")}:
            members = await self.read(accounts.members, ids)
            deleted = frozenset(ids.difference(*(member.ids for member in members)))
            for member in members:
                await live.run(partial(profile_seats.renew, member=member))
            await live.run(partial(profile_seats.unlink, ids=deleted))

    async def delete(self, identity: Identity) -> None:
        tables = await self.read(history.unfinished, identity.member.id)
        await self.change(identity, accounts.delete)
        await self._run_at(tables, partial(profile_seats.unlink, ids=identity.member.ids))  # which closes its sockets

    async def _run_at(self, table_ids: Iterable[str], command: Command) -> None:
        for table_id in table_ids:
            with suppress(RefusedError):  # one that is damaged, or takes no more changes, does not hold up the rest
                await (await self._host.find(table_id)).run(command, admitted=True)
