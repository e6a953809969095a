"""Phones on the same Wi-Fi as a server."""

import sys
from pathlib import Path

import pytest

from tests.browser.playing import HURRY
from tests.browser.serving import WIFI_NAME, Server

HOME_SERVER = (sys.executable, Path(__file__).with_name("home_server.py"))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), command=HOME_SERVER) as running:
        yield running


@pytest.fixture
def phone(open_page, server):
    """Opens pages that reach the server by a name over plain HTTP, and that do not linger over each play."""

    def phone(hurry=True):
        page = open_page(base_url=f"http://{WIFI_NAME}:{server.port}", reduced_motion="reduce")
        if hurry:
            page.context.add_init_script(HURRY)
        return page

    return phone
