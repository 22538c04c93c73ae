"""Fixtures for `make check-boot`. The check_*.py files run in order, in one container."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.checks.boot import host
from tests.checks.boot.pi import Pi


def pytest_addoption(parser):
    parser.addoption("--debian", choices=("bookworm", "trixie"), default="trixie")


@pytest.fixture(scope="session")
def container(request):
    release = request.config.getoption("debian")
    with TemporaryDirectory(prefix="yotbox-") as folder, ExitStack() as clean_up:
        # In memory: on a disk, most of the time goes to dpkg's syncs.
        host.output("mount", "-t", "tmpfs", "-o", "size=3G,mode=755", "tmpfs", folder)
        clean_up.callback(host.output, "umount", "--lazy", folder)
        pi = Pi.make(release, Path(folder, release))
        clean_up.callback(pi.unplug)
        pi.boot()
        pi.add_stand_ins()
        yield pi


@pytest.fixture
def pi(container):
    yield container
    if container.on:
        print(container.log())  # pytest shows it for a failure


@pytest.fixture
def position(pi):
    """The game's position from its systemd status line, once it is running."""
    return pi.playing()
