"""These tests play against a server whose deals they choose."""

from tests.browser.table.conftest import server, stacked_server

__all__ = ["server", "stacked_server"]
