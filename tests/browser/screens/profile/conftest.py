"""These tests use phones on the same Wi-Fi as a server."""

from tests.browser.friends import phone, server

__all__ = ["phone", "server"]
