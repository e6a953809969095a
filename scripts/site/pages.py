"""The static site's pages. They are bundled and minified, since a plain file server compresses nothing."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from allfives.core.errors import AllFivesError
from allfives.server.game_files import game_of
from allfives.server.release import PACKAGE, fill_page
from scripts.site.node import esbuild, files_in

WEB = PACKAGE / "web"
# A static host sets no headers, so the page holds its own policy.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; worker-src 'self'; "
    "manifest-src 'self'; img-src 'self' blob: data:; media-src 'self' blob: data:; base-uri 'none'; "
    "form-action 'self'; connect-src 'self'"
)


def code() -> dict[str, bytes]:
    """The scripts and style sheets. Scripts are one folder deep, as `import.meta.url` is used to find other files."""
    names = ["--entry-names=js/[name]", "--chunk-names=js/[hash]"]
    scripts = esbuild(WEB / "app.js", "--bundle", "--splitting", "--format=esm", "--metafile={out}/made", *names)
    made = json.loads(scripts.pop("made"))["outputs"]
    return _named_by_game(scripts, made) | esbuild(*sorted(WEB.rglob("*.css")), f"--outbase={WEB}")


def _named_by_game(scripts: dict[str, bytes], made: dict[str, Any]) -> dict[str, bytes]:
    """Puts its game's folder into the name of each script that holds a game's code. `made` is esbuild's account."""
    games = {Path(path).name: _game_in(script) for path, script in made.items()}
    for path, script in made.items():
        needed = {games[Path(each["path"]).name] for each in script["imports"] if each["kind"] == "import-statement"}
        if others := needed - {None, games[Path(path).name]}:
            raise AllFivesError(f"{', '.join(script['inputs'])} must reach {others.pop()} only by import()")
    renamed = {name.encode(): f"games.{game}.{name}".encode() for name, game in games.items() if game}

    def rename(text: bytes) -> bytes:
        return re.sub(rb"(?<=/)\w+\.js", lambda found: renamed.get(found[0], found[0]), text)

    return {rename(path.encode()).decode(): rename(text) for path, text in scripts.items()}


def _game_in(script: dict[str, Any]) -> str | None:
    sources = [Path(path).resolve() for path in (*script["inputs"], script.get("entryPoint", ""))]
    games = (game_of(path.relative_to(WEB.resolve()).as_posix()) for path in sources if WEB.resolve() in path.parents)
    return next(filter(None, games), None)


def fixed_files() -> dict[str, bytes]:
    """Those whose addresses are the same in every release, since a home screen keeps them."""
    files = {name: data for name, data in files_in(WEB).items() if name.endswith((".svg", ".png"))}
    manifest = json.loads((WEB / "app.webmanifest").read_bytes())
    for shortcut in manifest["shortcuts"]:
        shortcut["url"] = f"../#/{shortcut['url'].lstrip('./')}"
    return {
        f"static/{name}": data for name, data in (files | {"app.webmanifest": json.dumps(manifest).encode()}).items()
    }


def page(release: str, site: Mapping[str, object]) -> str:
    text = (WEB / "index.html").read_text("utf-8").replace("/static/app.js", "/static/js/app.js")
    text = re.sub(r'"/static/(?=[^"]+\.(?:css|js)")', f'"static/{release}/', text).replace('"/static/', '"static/')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
    return fill_page(text.replace("<title>", f"{policy}\n    <title>"), site)
