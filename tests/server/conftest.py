import pytest

from tests.hosting.clocks import StoppedClock
from tests.server.clients import client_of


@pytest.fixture
def clock(request):
    """The real one, unless the test's module has `STOPPED_CLOCK = True`."""
    return StoppedClock() if getattr(request.module, "STOPPED_CLOCK", False) else None


@pytest.fixture
def client(tmp_path, clock):
    with client_of(tmp_path / "a.db", clock=clock) as client:
        yield client
