"""Gives a test's pages the app's modules as one script. Fetching a hundred files is most of the work of a page load.

A test that could tell the difference gets the modules one by one, as a user does.
"""

import ast
import inspect
import re
from functools import cache

from allfives.server.release import PACKAGE
from scripts.site.node import MODULES, run_for_files

USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome Safari/537.36 Bundled"
"""A page with this one is sent the bundles."""

_COULD_TELL = re.compile(
    r"""set_offline | \.kill\( | \.restart\(                     # the network is lost, and with it any later module
    | "request | getEntries                                      # it looks at what is fetched
    | (\.route | expect_request) \(                              # it may intercept code, or wait for it
      (\w+ [,)] | [^,\n]* (\.js | \.css | games/ | texas42 | static/))
    | import\(new[ ]URL                                          # it imports one of the page's own modules""",
    re.VERBOSE,
)


def could_tell(test):
    """Goes by the source of the test function, and of all that its file has beside its tests."""
    return bool(_COULD_TELL.search(inspect.getsource(test) + _helpers_in(inspect.getfile(test))))


@cache
def _helpers_in(path):
    with open(path, encoding="utf-8") as file:
        text = file.read()
    helpers = [node for node in ast.parse(text).body if not getattr(node, "name", "").startswith("test_")]
    return "\n".join(line for node in helpers for line in text.splitlines()[node.lineno - 1 : node.end_lineno])


def offering_bundles(create_app):
    """Returns a `create_app` whose apps send the bundles to pages that have `USER_AGENT`."""
    from starlette.datastructures import Headers
    from starlette.responses import Response

    # The second is imported by `pages.start_game`.
    bundles = {r"/static/v-\w+/app\.js": _bundle("app.js"), r"/static/net/start-game\.js": _bundle("net/start-game.js")}

    def with_bundles(inner):
        async def answer(scope, receive, send):
            found = [code for path, code in bundles.items() if re.fullmatch(path, scope.get("path", ""))]
            if found and Headers(scope=scope).get("user-agent") == USER_AGENT:
                headers = {"Cache-Control": "max-age=600"}
                return await Response(found[0], headers=headers, media_type="text/javascript")(scope, receive, send)
            return await inner(scope, receive, send)

        return answer

    def create(*arguments, **options):
        app = create_app(*arguments, **options)
        app.add_middleware(with_bundles)
        return app

    return create


def _bundle(script):
    """Modules find other files from an address of their own that is one folder deep."""
    address = f'const moduleAddress = new URL("{"../" * script.count("/")}lib/styles.js", import.meta.url).href;'
    options = ["--bundle", "--format=esm", "--define:import.meta.url=moduleAddress", f"--banner:js={address}"]
    (code,) = run_for_files(MODULES / ".bin/esbuild", PACKAGE / "web" / script, *options, "--outdir={out}").values()
    return code
