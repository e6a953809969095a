"""Finds the messages that are due, and has each delivered. Every worker runs one."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cachetools import TTLCache

from allfives.core.errors import InvalidError, NotNowError, StorageError
from allfives.hosting.clock import Clock
from allfives.hosting.push.services import Service, address_of, service_for
from allfives.hosting.repeating import Repeating
from allfives.profiles import push
from allfives.profiles.push import Message, Subscription
from allfives.storage.log import EventLog

if TYPE_CHECKING:
    from allfives.hosting.push.sender import Sender

POLL_SECONDS = 2.0
RETRY_SECONDS = (5.0, 30.0, 120.0)
POSTS_AT_ONCE = 16  # to one service
MAX_WAITING = 2000  # for one service
_LONGEST_RETRY_AFTER = 600
_CLAIMS_AT_ONCE = 100
_QUIET_SECONDS = 600  # after a warning about a service

logger = logging.getLogger("allfives")


class Notifier:
    def __init__(self, log: EventLog, clock: Clock, added: Sequence[Service] = ()) -> None:
        self._log, self._clock, self._added = log, clock, added
        self._sender: Sender | None = None
        self._loading = asyncio.Lock()
        self._deliveries: dict[tuple[str, str], asyncio.Task[None]] = {}  # by device and table
        self._waiting: Counter[Service] = Counter()
        self._slots: defaultdict[Service, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(POSTS_AT_ONCE))
        self._warned: TTLCache[Service, bool] = TTLCache(100, _QUIET_SECONDS)
        self._loop = Repeating(self.send_due, POLL_SECONDS)

    async def public_key(self) -> str | None:
        """What a browser subscribes with, or None if this server cannot send."""
        sender = await self._loaded_sender()
        return sender.keys.for_browsers if sender else None

    async def check(self, subscription: Subscription) -> None:
        """Refuse a subscription that this server would not send to. Nothing is sent."""
        if service_for(subscription.endpoint, self._added) is None:
            address = address_of(subscription.endpoint)
            advice = f" Its host can allow this one with: allfives serve --push-service {address}" if address else ""
            message = f"This server sends messages only to HTTPS addresses at push services that it knows.{advice}"
            raise InvalidError("unknown_push_service", message)
        if (sender := await self._loaded_sender()) is None:
            raise NotNowError("no_push", "This server cannot send push messages.")
        await asyncio.to_thread(sender.check, subscription)

    async def send_due(self) -> None:
        """Start to deliver all that is due, without waiting for any push service."""
        now = self._clock.wall()
        if not await self._log.query(lambda connection: push.is_any_due(connection, now)):
            return
        is_more = True
        while is_more:
            due, is_more = await self._log.change(lambda connection: push.claim_due(connection, now, _CLAIMS_AT_ONCE))
            for subscription, message in due:
                self._start(subscription, message)

    async def wait_for_deliveries(self) -> None:
        await asyncio.gather(*self._deliveries.values(), return_exceptions=True)

    async def close(self) -> None:
        await self._loop.close()
        for task in self._deliveries.values():
            task.cancel()
        await self.wait_for_deliveries()
        if self._sender:
            await self._sender.close()

    def _start(self, subscription: Subscription, message: Message) -> None:
        # Checked again, since the server may have been started with other services when this was stored.
        if (service := service_for(subscription.endpoint, self._added)) is None:
            return
        key = subscription.device, message["table"]
        if outdated := self._deliveries.get(key):
            outdated.cancel()
        elif self._waiting[service] >= MAX_WAITING:
            self._warn(service, "too many are waiting")
            return

        def finish(task: asyncio.Task[None]) -> None:
            self._waiting[service] -= 1
            if self._deliveries.get(key) is task:
                del self._deliveries[key]
            if not task.cancelled() and (error := task.exception()) and not isinstance(error, StorageError):
                self._warn(service, repr(error))

        self._waiting[service] += 1
        self._deliveries[key] = asyncio.create_task(self._deliver(service, subscription, message))
        self._deliveries[key].add_done_callback(finish)

    async def _deliver(self, service: Service, subscription: Subscription, message: Message) -> None:
        if (sender := await self._loaded_sender()) is None:
            return
        for pause in (*RETRY_SECONDS, None):
            async with self._slots[service]:
                reply = await sender.post(subscription, message)
            if pause is None or not reply.may_pass:
                break
            await asyncio.sleep(self._clock.timer_length(max(pause, min(reply.retry_seconds, _LONGEST_RETRY_AFTER))))
            # Meanwhile the player may have moved, or the device been cut off.
            current = await self._log.query(partial(push.message_now, subscription=subscription, earlier=message))
            if current is None:
                return
            message = current
        if reply.is_gone:
            await self._log.change(lambda connection: push.drop(connection, subscription))
        elif not reply.is_accepted:
            self._warn(service, f"{reply.status or 'no answer'}, {reply.text!r}")

    async def _loaded_sender(self) -> "Sender | None":
        async with self._loading:
            if self._sender is None and find_spec("webpush"):
                module = await asyncio.to_thread(import_module, "allfives.hosting.push.sender")
                keys = await self._log.query(push.stored_keys)
                if keys is None:
                    new = module.new_keys()
                    keys = await self._log.change(lambda connection: push.keep_first_keys(connection, new))
                self._sender = await asyncio.to_thread(module.Sender, keys)
        return self._sender

    def _warn(self, service: Service, why: str) -> None:
        if service not in self._warned:
            self._warned[service] = True
            logger.warning("A push message to %s was not delivered: %s", service, why)
