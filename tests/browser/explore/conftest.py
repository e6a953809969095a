"""A server whose deals follow the seed, and the seeds that the command line asks for."""

import sys
from itertools import chain, repeat
from pathlib import Path

import pytest

from tests.browser.explore.explorer import exploring
from tests.browser.serving import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    command = (sys.executable, Path(__file__).with_name("seeded_server.py"))
    with Server(tmp_path_factory.mktemp("explored"), command=command) as running:
        yield running


@pytest.fixture
def explore(open_page, server, tmp_path, pytestconfig):
    """In the usual short run, only the first device can lose the network between two modules. Others get a bundle."""
    with_modules = chain([True], repeat(pytestconfig.getoption("seeds") != "1"))
    pictures = tmp_path if pytestconfig.getoption("paint") else None
    return lambda seed: exploring(lambda **how: open_page(modules=next(with_modules), **how), server, seed, pictures)


@pytest.fixture
def steps(pytestconfig):
    return pytestconfig.getoption("steps")


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        first, _, last = metafunc.config.getoption("seeds").partition("-")
        metafunc.parametrize("seed", range(int(first), int(last or first) + 1))
