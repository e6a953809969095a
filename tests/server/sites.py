"""A folder shaped as `make site` leaves it, with a few bytes in place of the engine."""

import json

from allfives.server.built_site import FORMAT
from allfives.server.release import source_hash

LARGE = bytes(range(256)) * 1000


def write_site(folder, version="1", **changes):
    """Returns the engine's description. `changes` go into site.json."""
    (folder / "engine").mkdir(parents=True, exist_ok=True)
    files = {name: {"path": f"engine/{name}-{version}.bin", "bytes": len(LARGE)} for name in ("python", "kernel")}
    engine = {"worker": f"engine/worker-{version}.js", "files": {"python": files["python"]}}
    engine |= {"games": {}, "kernels": {"fives": files["kernel"]}}
    (folder / engine["worker"]).write_text("// the worker")
    for file in files.values():
        (folder / file["path"]).write_bytes(LARGE)
    described = {"format": FORMAT, "source": source_hash(), "engine": engine}
    (folder / "site.json").write_text(json.dumps(described | changes))
    return engine
