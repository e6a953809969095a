"""The built site, in a sub-folder of a plain file server."""

import os
import shutil
import socket
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

from filelock import FileLock

from scripts.ports import free_port
from scripts.site.build import build_files, write_site

FOLDER = "games/dominoes"


def built_site(tmp_path_factory):
    """The folder of a site that is built once for all of a run's processes, unless ALLFIVES_TEST_SITE names one."""
    if ready := os.environ.get("ALLFIVES_TEST_SITE"):
        return Path(ready).resolve()
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "built-site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "site.json").exists():
            write_site(folder, build_files)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *given):
        self.host = host
        super().__init__(*given, directory=host.root)

    def do_GET(self):
        if not (self.host.serves_ranges and (asked := self.headers["Range"])):
            return super().do_GET()
        whole, start = Path(self.translate_path(self.path)).read_bytes(), int(asked[len("bytes=") : -1])
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
        self.send_header("Content-Length", len(whole) - start)
        self.end_headers()
        return self.copyfile(BytesIO(whole[start:]), self.wfile)

    def copyfile(self, source, output):
        body = source.read()
        self.host.sent.append((self.path, len(body)))
        with suppress(ConnectionError):
            output.write(self.host.alter(self.path, body))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = socket.SOMAXCONN


class FileHost:
    """Python's own file server, with a copy of the site in `folder`. It keeps its port when stopped and started.

    `sent` lists each path and size. A test may replace `alter`, to hold a file back or cut it short.
    With `serves_ranges` it sends the rest of a file when asked, as most hosts do.
    """

    def __init__(self, site, root):
        self.root = Path(root)
        self.folder = shutil.copytree(site, self.root / FOLDER)
        self.sent = []
        self.alter = lambda path, body: body
        self.serves_ranges = False
        self.port = free_port()
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        """That of Home. A screen's is `url + "#/learn"`."""
        return f"http://127.0.0.1:{self.port}/{FOLDER}/"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
