"""Strategy tables for every test, built once and shared by all test processes.

They are kept until the code that makes them changes. A test that writes tables needs its own.
"""

import hashlib
import shutil
from functools import cache
from pathlib import Path

from filelock import FileLock

from firmware.engine.rules.table_size import MAX_TABLE_BYTES
from firmware.strategy.advisor import Advisor
from tests.support.games import ALL_RULES

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".tables_cache"
SOURCES = (
    "strategy/solver/*.py",
    "strategy/tables/table_set.py",
    "engine/boxes.py",
    "engine/card.py",
)


@cache
def advisor():
    """Ready for every game."""
    shared = Advisor(directory(), memory_bytes=2 * MAX_TABLE_BYTES)
    for rules in ALL_RULES:
        shared.prepare(rules, coach=True)
    return shared


@cache
def directory():
    """Holds every game's tables."""
    path = CACHE / "ours" / _source_key()
    with FileLock(CACHE / "ours.lock"):
        for stale in set(path.parent.glob("*")) - {path}:
            shutil.rmtree(stale)
        for rules in ALL_RULES:
            Advisor(path).prepare(rules, coach=True, play_first=False)
    return path


def data_dir(path):
    """Make `path` a data directory that has its own copy of the tables."""
    shutil.copytree(directory(), path / "tables", dirs_exist_ok=True)
    return path


def _source_key():
    sources = sorted(file for pattern in SOURCES for file in (ROOT / "firmware").glob(pattern))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
