"""WebKitGTK, which shares its engine with Safari, driven by the W3C WebDriver protocol."""

import base64
import json
import urllib.error
import urllib.request
from contextlib import contextmanager

from scripts.ports import free_port
from scripts.tools import find_webkit
from tests.browser.engines.processes import await_start, running
from tests.browser.serving import DIRECT

SETTINGS = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11"}


def _call(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    try:
        with DIRECT.open(urllib.request.Request(url, data, {"Content-Type": "application/json"}), timeout=120) as reply:
            return json.load(reply)["value"]
    except urllib.error.HTTPError as error:
        raise RuntimeError(f"WebKit refused {url}: {error.read().decode()}") from None


class WebKit:
    """It has a mouse and no touch screen, and its window is at least 447 px wide."""

    pointer = "mouse"

    def __init__(self, session):
        self._session = session
        self.errors = []  # the driver cannot read the console

    def goto(self, url):
        _call(f"{self._session}/url", {"url": url})

    def evaluate(self, expression):
        return _call(f"{self._session}/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, actions):
        _call(f"{self._session}/actions", {"actions": actions})

    def resize(self, width, height):
        frame = self.evaluate("outerHeight - innerHeight")
        _call(f"{self._session}/window/rect", {"width": width, "height": height + frame})

    def screenshot(self):
        return base64.b64decode(_call(f"{self._session}/screenshot"))


@contextmanager
def launch(folder, dark=False):
    log, port = folder / "webkit.log", free_port()
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1400x24"]
    command += ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    browser = {"binary": find_webkit(), "args": ["--automation"]}
    theme = "Adwaita:dark" if dark else "Adwaita"
    with running(command, log, **SETTINGS, GTK_THEME=theme, TMPDIR=str(folder)) as process:
        url = f"http://127.0.0.1:{port}"
        await_start(process, log, lambda: _call(f"{url}/status"))
        made = _call(f"{url}/session", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": browser}}})
        yield WebKit(f"{url}/session/{made['sessionId']}")
