"""Strategy tables for every test, built once and shared by all test processes.

They are kept until the engine or the strategy changes. A test that writes tables needs its own.
"""

import hashlib
import shutil
from functools import cache
from pathlib import Path

from filelock import FileLock

from firmware.strategy.advisor import Advisor
from tests.support.games import FIRST_GAMES

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".tables_cache"


@cache
def advisor():
    """Ready for every game."""
    shared = Advisor(directory())
    for rules in FIRST_GAMES:
        shared.prepare(rules)
    return shared


@cache
def directory():
    """Holds every game's tables."""
    path = CACHE / "ours" / _source_key()
    with FileLock(CACHE / "ours.lock"):
        for stale in set(path.parent.glob("*")) - {path}:
            shutil.rmtree(stale)
        for rules in FIRST_GAMES:
            Advisor(path).prepare(rules)
    return path


def data_dir(path):
    """Make `path` a data directory that has its own copy of the tables."""
    shutil.copytree(directory(), path / "tables", dirs_exist_ok=True)
    return path


def _source_key():
    folders = (ROOT / "firmware" / name for name in ("engine", "strategy"))
    sources = sorted(source for folder in folders for source in folder.glob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
