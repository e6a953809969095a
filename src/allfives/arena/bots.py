"""Runs bots: other programs that play over the bot protocol, each in a child process."""

import atexit
import json
import os
import queue
import secrets
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from allfives.core.errors import AllFivesError, quote
from allfives.core.requests import MAX_LINE
from allfives.games import GAMES

COMMAND_PREFIX = "cmd:"  # tells a command from a level
EXIT_SECONDS = 2.0  # for a bot to exit by itself after a match
RUN_ID = secrets.token_hex(8)  # tells this command's bots from others' on a shared cluster

_running: dict[tuple[str, str, int], "Bot"] = {}  # by run id, command and thread
start_lock = threading.RLock()  # held while a bot starts; an exiting process takes it so that it leaves no bot behind


class BotError(AllFivesError):
    """A bot could not start, crashed, hung or answered wrongly."""


class Bot:
    """One running program. A thread does its reading and writing, so that no pipe can block the match."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._request = ""
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        try:
            arguments = command if sys.platform == "win32" else shlex.split(command)
            if not arguments:
                raise ValueError("there is no command after cmd:")
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(arguments, stdin=pipe, stdout=pipe, start_new_session=True)
        except (OSError, ValueError) as error:
            raise self._error(f"cannot start: {str(getattr(error, 'strerror', error)).lower()}") from None
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def choose(self, view: Any, seed: int, timeout: float) -> Any:
        self._request = json.dumps(GAMES[view.rules.preset].bots.request_of(view) | {"seed": seed})
        self._requests.put(self._request.encode() + b"\n")
        try:
            line = self._replies.get(timeout=timeout)
        except queue.Empty:
            raise self._error(f"gave no reply in {timeout:g} seconds; does it flush its output?") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                raise self._error(f"exited with status {self._process.wait(1)} before it replied")
            raise self._error("closed its output before it replied")
        return self._parse_reply(line, view)

    def stop(self, grace: float = 0) -> None:
        """Kill it. With `grace`, first close its input and give it that many seconds to exit."""
        if grace:
            self._requests.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)  # with any children of its own
        self._requests.put(b"")  # only now, or a bot that is still writing would report a broken pipe

    def _exchange_lines(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process:
            while request := self._requests.get():
                with suppress(OSError):  # if the bot has exited, the read below returns nothing
                    self._process.stdin.write(request)
                    self._process.stdin.flush()
                self._replies.put(self._process.stdout.readline(MAX_LINE + 2))

    def _parse_reply(self, line: bytes, view: Any) -> Any:
        if len(line.rstrip(b"\r\n")) > MAX_LINE:
            raise self._error(f"sent a line longer than {MAX_LINE // 1024} KB")
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        if isinstance(reply, dict) and "error" in reply and "play" not in reply:
            raise self._error(f"reported an error: {str(reply['error'])[:200]}")
        if not isinstance(reply, dict) or not isinstance(reply.get("play"), str):
            raise self._error(f'replied {quote(line.decode(errors="replace").strip())}, not {{"play": …}}')
        try:
            if (play := GAMES[view.rules.preset].bots.read_reply(view, reply["play"])) in view.legal:
                return play
            cause = f"the legal plays were {', '.join(map(str, view.legal))}"
        except AllFivesError as error:
            cause = str(error)
        raise self._error(f"made the illegal play {quote(reply['play'])}: {cause}")

    def _error(self, what: str) -> BotError:
        asked = f" (the request was {self._request})" if self._request else ""
        return BotError(f"the bot {self._command!r} {what}{asked}")


def ask(run_id: str, command: str, view: Any, seed: int, timeout: float) -> Any:
    """Ask a bot for a play. Each thread starts the program once, and keeps it for all its games."""
    key = run_id, command, threading.get_ident()
    with start_lock:
        if key not in _running:
            _running[key] = Bot(command)
        bot = _running[key]
    try:
        return bot.choose(view, seed, timeout)
    except BotError:
        bot.stop()
        _running.pop(key, None)
        raise


@atexit.register
def stop_all(run_id: str | None = None) -> None:
    """Stop this process's bots, or only those of one run."""
    with start_lock:
        for key in list(_running):
            if run_id in (None, key[0]) and (bot := _running.pop(key, None)):
                bot.stop(EXIT_SECONDS)
