import gc
from tempfile import TemporaryDirectory

import pytest

from firmware.languages import ENGLISH
from firmware.ui import locale
from tests.support.unpainted import unpainted_display


def pytest_configure(config):
    """Keep the user's own saves and configuration out of it. Workers inherit the directory."""
    if hasattr(config, "workerinput"):
        return
    home, patch = TemporaryDirectory(prefix="yotbox-tests-"), pytest.MonkeyPatch()
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    for variable in ("STATE_DIRECTORY", "XDG_CONFIG_HOME"):
        patch.setenv(variable, home.name)
    patch.delenv("NOTIFY_SOCKET", raising=False)
    patch.setenv("LANGUAGE", ENGLISH)


def pytest_collection_finish():
    """The modules and the collected tests live to the end, so the collector need not visit them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def english_again():
    """A console leaves its language in use."""
    yield
    locale.use(ENGLISH)


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr("firmware.cli.scripted.console.panel_display", unpainted_display)
