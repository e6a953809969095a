"""The device's host, driven as web/worker/host.js drives it, with a dict for IndexedDB."""

import json
from typing import NamedTuple

from allfives.games import LISTINGS
from allfives.local.host import Host
from tests.loops import bounded
from tests.tables.tables import SeededDealer


class Reply(NamedTuple):
    status_code: int
    text: str

    def json(self):
        return json.loads(self.text)


class Device:
    """It has the methods of an HTTP client. Two with the same `streams` are two tabs."""

    def __init__(self, streams=None, has_kernel=False, **options):
        self.streams = {} if streams is None else streams
        self.host = Host(SeededDealer(), **options)
        self.has_kernel = has_kernel
        self.is_full = False
        self.due = {}

    def request(self, method, path, json=None, headers=(), content=None):
        """None if it needs the kernel, or cannot be stored."""
        token = dict(headers).get("Authorization", "").removeprefix("Bearer ") or None
        return self._run({"method": method, "path": path, "token": token}, json, content)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def play_cpus(self):
        for _ in bounded():
            if (table := next((table for table, seconds in self.due.items() if not seconds), None)) is None:
                return
            del self.due[table]
            self.post(f"/worker/tables/{table}/step")

    def _run(self, asked, body, file):
        kernels = [listing.folder for listing in LISTINGS if self.has_kernel]
        message = asked | {"body": body and json.dumps(body), "streams": {}, "kernels": kernels}
        for _ in bounded():
            answer = json.loads(self.host.answer(json.dumps(message), file))
            if "needs" not in answer:
                break
            if answer["needs"]["kernel"]:
                return None
            message["streams"] |= {name: self.streams.get(name, []) for name in answer["needs"]["streams"]}
        if answer["appends"] and self.is_full:
            return None
        for each in answer["appends"]:
            assert len(self.streams.get(each["stream"], [])) == each["seq"]
            self.streams[each["stream"]] = [*self.streams.get(each["stream"], []), *each["entries"]]
        self.due |= answer["due"]
        return Reply(answer["reply"]["status"], answer["reply"]["body"])
