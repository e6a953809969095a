"""A throwaway PostgreSQL server on loopback, for the tests and the benchmarks."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any, Self

import psycopg

from scripts.ports import free_port
from scripts.tools import POSTGRES_HELP, find_postgres

PASSWORD = "hunter2"


class Postgres:
    """Keeps its port and its data when it is stopped and started again."""

    def __init__(self) -> None:
        programs = find_postgres()
        if programs is None:
            raise RuntimeError(POSTGRES_HELP)
        self._programs = Path(programs)
        self._numbers = count(1)
        self._process: subprocess.Popen[bytes] | None = None
        self.port = free_port()

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="allfives-postgres-"))
        self._options: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        try:
            (self._folder / "password").write_text(PASSWORD)
            (self._folder / "password").chmod(0o644)
            settings = ["-Uann", "--pwfile=password", "--auth=scram-sha-256", "--locale=C", "-EUTF8", "--no-sync"]
            made = subprocess.run([self._programs / "initdb", "data", *settings], capture_output=True, **self._options)
            if made.returncode:
                raise RuntimeError(f"initdb failed:\n{made.stderr.decode()}")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, database: str) -> str:
        return f"postgresql://ann:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """Create an empty database, and return its URL."""
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command += ["-c", "fsync=off"]  # only the process is ever killed, and that loses nothing written
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._options)
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                return psycopg.connect(self.url("postgres"), connect_timeout=5).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def stop(self, *, crash: bool = True) -> None:
        """Stop the server. With `crash` it exits at once, and the next start recovers from the write-ahead log."""
        if self._process is not None:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait()
