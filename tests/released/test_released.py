"""What a release printed and read, every later one does. It may add to that, and no more."""

import doctest
import json
from itertools import product
from unittest.mock import ANY

import pytest

from firmware import engine
from tests.released import files
from tests.released.agreement import agrees, with_tolerance, without_additions
from tests.released.replay import HERE, replay
from tests.support import tables
from tests.support.unpainted import unpainted_display

EXPORTS = (
    "Box Card Cup Game IllegalMoveError InvalidInputError Level Match Player Rules load_rules"
    " rules_for"
)
# The champion may get stronger, which changes every seat's figures in a simulation.
SIMULATED = ("mean", "sd", "win_share", "win_error")
NEEDS_PIXELS = ("--screenshot", "--gif")


def recorded(pattern):
    return [
        pytest.param(json.loads(line), id=f"{path.stem}-{number}")
        for path in sorted(HERE.glob(pattern))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    ]


@pytest.mark.parametrize("case", recorded("???????.jsonl"))
def test_a_recorded_line_gives_the_recorded_result(case, tmp_path, monkeypatch):
    own = case.get("builds_tables")
    folder = tables.data_dir(tmp_path) / "tables" if own else tables.directory()
    monkeypatch.setattr("firmware.cli.options.tables_dir", lambda _: folder)
    if not any(word in case["line"] for word in NEEDS_PIXELS):
        monkeypatch.setattr("firmware.cli.scripted.console.panel_display", unpainted_display)
    now = replay(case, tmp_path)
    then = {key: case[key] for key in ("status", "json", "csv") if key in case}
    if case["line"].startswith("simulate") and "champion" in case["line"]:
        for seat in then["json"][0]["players"]:
            seat.update(dict.fromkeys(seat.keys() & SIMULATED, ANY))
    assert now.keys() == then.keys(), case["line"]
    assert without_additions(now, then) == with_tolerance(then), case["line"]


@pytest.mark.parametrize("case", recorded("files-*.jsonl"))
def test_a_recorded_file_reads_the_same_in_each_encoding(case, tmp_path):
    encodings = [name for name in files.ENCODINGS if name not in case.get("not_in", ())]
    for encoding, line_end in product(encodings, files.LINE_ENDS):
        now = files.read(case, encoding, line_end, tmp_path)
        assert without_additions(now, case["read"]) == case["read"], (encoding, line_end)


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({"dice": [1, 2]}, {"dice": [1, 2], "new": 0}),
        ({"games": [{"id": "a"}]}, {"games": [{"id": "a"}, {"id": "b"}]}),
        ({"checks": [{"name": "a"}]}, {"checks": [{"name": "b"}, {"name": "a"}]}),
        ({"csv": ["1,2"]}, {"csv": ["1,2,3"]}),
        ({"expected": 166.955}, {"expected": 166.956}),
    ],
)
def test_additions_are_forgiven(then, now):
    assert agrees(now, then)


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({"dice": [1, 2]}, {}),
        ({"dice": [1, 2]}, {"dice": [1]}),
        ({"dice": [1, 2]}, {"dice": [1, 2, 3]}),
        ({"boxes": {"ones": 1}}, {"boxes": {"ones": 1, "twos": 2}}),
        ({"games": [{"id": "a"}, {"id": "b"}]}, {"games": [{"id": "a"}]}),
        ({"games": [{"id": "a"}, {"id": "b"}]}, {"games": [{"id": "b"}, {"id": "a"}]}),
        ({"games": [{"game": "a"}]}, {"games": [{"game": "a"}, {"game": "b"}]}),
        ({"games": []}, {"games": [{"game": "a"}]}),
        ({"csv": ["1,2"]}, {"csv": ["1,23"]}),
        ({"csv": ["1,2"]}, {"csv": ["1,3,2"]}),
        ({"expected": 166.955}, {"expected": 166.957}),
    ],
)
def test_nothing_else_is_forgiven(then, now):
    assert not agrees(now, then)


@pytest.mark.parametrize("path", sorted(HERE.glob("library-*.txt")), ids=lambda path: path.stem)
def test_the_released_library_example_runs(path, monkeypatch):
    monkeypatch.chdir(HERE)
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_the_released_names_are_exported():
    assert set(EXPORTS.split()) <= set(engine.__all__)
