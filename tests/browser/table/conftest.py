"""Tests of the table play against a server whose deals they choose."""

import pytest

from tests.browser.playing import STACKED
from tests.browser.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("stacked"), command=STACKED) as running:
        yield running
