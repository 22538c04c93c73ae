import json
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from tests.checks.kernel.machine import run_trials
from tests.checks.kernel.wires import Wires


def pytest_addoption(parser):
    parser.addoption("--commit", help="try this commit's code, not the working tree's")


@pytest.fixture(scope="session")
def files(request):
    with TemporaryDirectory(prefix="yotbox-") as folder:
        return run_trials(Path(folder), request.config.getoption("commit"))


@pytest.fixture(scope="session")
def trials(files):
    """Each function of guest/trials.py, by name: what it returned, and its `wires`."""
    names = (name.removesuffix(".json") for name in files if name.endswith(".json"))
    return {
        name: SimpleNamespace(
            wires=Wires(files[f"{name}.wires"]), **json.loads(files[f"{name}.json"])
        )
        for name in names
    }
