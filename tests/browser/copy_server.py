"""`allfives` with the pages in ./static, which a test can change, and which answers to the Wi-Fi's name."""

from pathlib import Path

from allfives.cli import main
from allfives.server.middleware import request_checks
from allfives.server.routes import pages
from tests.browser.serving import WIFI_NAME

if __name__ == "__main__":
    pages.STATIC = Path("static").resolve()
    request_checks.is_local_or_ip = lambda name: name in ("127.0.0.1", WIFI_NAME)
    main()
