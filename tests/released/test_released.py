"""What a release printed, every later one prints. It may add keys and checks, and no more."""

import doctest
import json

import pytest

from firmware import engine
from tests.released.replay import HERE, replay
from tests.support.tables import directory

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(HERE.glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]
EXPORTS = "Box Card Cup Game IllegalMoveError InvalidInputError Level Match Player Rules rules_for"


def without_additions(now, then):
    """`now`, less the keys that `then` lacks, and less the checks that doctor has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "checks" in then:
            names = {check["name"] for check in then["checks"]}
            now = now | {"checks": [check for check in now["checks"] if check["name"] in names]}
        kept = (key for key in now if key in then)
        return {
            key: now[key] if key == "boxes" else without_additions(now[key], then[key])
            for key in kept
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def with_tolerance(then):
    """The first release printed `expected` to four decimals, of which the last could be wrong."""
    if isinstance(then, dict):
        return {
            key: pytest.approx(value, abs=0.001) if key == "expected" else with_tolerance(value)
            for key, value in then.items()
        }
    return list(map(with_tolerance, then)) if isinstance(then, list) else then


@pytest.mark.parametrize("case", CASES)
def test_a_recorded_line_prints_the_recorded_json(case, tmp_path, monkeypatch):
    monkeypatch.setattr("firmware.cli.options.tables_dir", lambda _: directory())
    now = without_additions(replay(case, tmp_path), case["json"])
    assert now == with_tolerance(case["json"]), case["line"]


def test_only_additions_are_forgiven():
    then = {"dice": [1, 2], "boxes": {"ones": 1}}
    assert without_additions(then | {"new": 0}, then) == then
    for now in ({"dice": [1, 2]}, then | {"dice": [1]}, then | {"boxes": {"ones": 1, "twos": 2}}):
        assert without_additions(now, then) != then


def test_the_released_library_example_runs():
    failed, tried = doctest.testfile(str(HERE / "library-4eda8af.txt"), module_relative=False)
    assert (failed, tried > 5) == (0, True)


def test_the_released_names_are_exported():
    assert set(EXPORTS.split()) <= set(engine.__all__)
