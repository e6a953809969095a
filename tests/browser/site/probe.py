"""Runs Python code in a browser, on a built site's engine."""

import json
from pathlib import Path

from scripts.site.engine import bundle_worker

_RUN = """async ([described, game, code]) => {
    window.probe ??= new Worker("probe.js", { type: "module" });
    probe.postMessage({ root: new URL(".", location).href, described, game, code });
    const { data } = await new Promise((resolve) => (probe.onmessage = resolve));
    if (data.error) throw new Error(data.error);
    return data.result ?? null;
}"""


class Probe:
    """`page` is Playwright's or that of tests/browser/engines, and must then go to the host's probe.html."""

    def __init__(self, page, host):
        self._page = page
        self._game = "fives"
        self._engine = json.loads((host.folder / "site.json").read_bytes())["engine"]
        (host.folder / "probe.js").write_bytes(bundle_worker(Path(__file__).with_suffix(".js")))
        (host.folder / "probe.html").write_text("<!doctype html><title>Probe</title><link rel=icon href=data:,>")

    def run(self, code, game=None):
        """The `game`, by its folder, is first given its Python and its kernel. By default it is the last one."""
        self._game = game or self._game
        return self._page.evaluate(_RUN, [self._engine, self._game, code])

    def value_of(self, expression):
        return json.loads(self.run(f"import json; json.dumps({expression})"))
