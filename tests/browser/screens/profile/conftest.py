"""These tests use phones on the same Wi-Fi as a server."""

import pytest

from tests.browser.friends import HOME_SERVER, phone
from tests.browser.serving import Server

__all__ = ["phone"]


@pytest.fixture
def server(tmp_path):
    """One for each test, since a server takes only ten codes a minute from one address."""
    with Server(tmp_path, command=HOME_SERVER) as running:
        yield running
