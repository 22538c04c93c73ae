"""Both circuit boards pass every check, and each check finds a planted fault.

`make check-board` runs this in KiCad's own root.
"""

import csv
import shutil
from zipfile import ZipFile

import pcbnew
import pytest

from enclosure import files
from enclosure import sizes as s
from enclosure.board import design, layout, project, router
from enclosure.cases import CASES
from tests.checks.board.probe import copper_faults, rule_faults

pytestmark = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)


@pytest.fixture
def board(case, tmp_path):
    """The committed board's file, in a copy of its folder."""
    folder = shutil.copytree(files.BOARDS / case.name, tmp_path / "committed")
    return folder / f"{design.name(case)}.kicad_pcb"


def contents(folder):
    found = {file.name: file.read_bytes() for file in folder.iterdir()}
    with ZipFile(folder / "gerbers.zip") as archive:
        found["gerbers.zip"] = {name: archive.read(name) for name in archive.namelist()}
    return found


def traced(case, board):
    project.write_gerbers(board, gerbers := board.with_name("planted.zip"))
    return list(copper_faults(case, gerbers))


def test_kicad_finds_no_fault(board):
    assert rule_faults(board.with_suffix(".kicad_sch")) == set()
    assert rule_faults(board) == set()


def test_the_copper_joins_each_part_to_the_firmware_s_pin(case):
    assert list(copper_faults(case, files.BOARDS / case.name / "gerbers.zip")) == []


def test_the_placement_file_puts_each_listed_part_on_its_pads_and_its_side(board):
    listed, placed = (
        list(csv.DictReader(board.with_name(name).read_text("utf-8").splitlines()))
        for name in ("parts.csv", "placement.csv")
    )
    names = [name for row in listed if row["MPN"] for name in row["Designator"].split(",")]
    assert names == [row["Designator"] for row in placed]
    assert [row["Designator"] for row in placed if row["Layer"] == "Bottom"] == ["J1", "J2"]
    loaded = pcbnew.LoadBoard(str(board))
    origin = loaded.GetDesignSettings().GetAuxOrigin()
    for row in placed:
        part = loaded.FindFootprintByReference(row["Designator"])
        xs, ys = zip(*(pcbnew.ToMM(pad.GetPosition() - origin) for pad in part.Pads()), strict=True)
        middle = [float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y")]
        assert middle == pytest.approx([sum(xs) / len(xs), -sum(ys) / len(ys)], abs=0.001)
        assert part.IsFlipped() == (row["Layer"] == "Bottom")


def test_the_committed_files_are_current(case, tmp_path):
    project.write(case, design.components(case), tmp_path)
    made, kept = contents(tmp_path), contents(files.BOARDS / case.name)
    assert [name for name in made | kept if made.get(name) != kept.get(name)] == [], "make board"


def test_a_planted_short(case, board):
    loaded, (x, y) = pcbnew.LoadBoard(str(board)), case.holds[0]
    leg, up = x - s.HOLD_SWITCH.legs[0] / 2, s.HOLD_SWITCH.legs[1]
    layout.add_track(
        loaded, "HOLD1", router.Track(router.BACK, (leg, y + up / 2), (leg, y - up / 2))
    )
    pcbnew.SaveBoard(str(board), loaded)
    assert "hold1 reaches 5 and GND, not 5" in traced(case, board)
    assert "shorting_items" in rule_faults(board)


def test_a_planted_swap_of_two_pins(case, board):
    socket, *others = design.components(case)
    swapped = socket._replace(nets=socket.nets | {29: "HOLD2", 31: "HOLD1"})
    layout.write(case, [swapped, *others], board)
    assert set(traced(case, board)) == {"hold1 reaches 6, not 5", "hold2 reaches 5, not 6"}
    assert "net_conflict" in rule_faults(board)


def test_a_planted_mirror_image_of_the_socket(case, board):
    """A socket drawn as if on top has its rows exchanged, though it agrees with the schematic."""
    socket, *others = design.components(case)
    layout.write(case, [socket._replace(behind=False, turn=90), *others], board)
    faults = traced(case, board)
    assert "the screen's pin 1 reaches 24, not 3V3" in faults
    assert "the Pi's pin 1 is not at the square pad" in faults


def test_a_planted_open_pin(board):
    sheet = board.with_suffix(".kicad_sch")
    lines = sheet.read_text("utf-8").splitlines()
    lines.remove(next(line for line in lines if line.startswith("(no_connect")))
    sheet.write_text("\n".join(lines), "utf-8")
    assert rule_faults(sheet) == {"pin_not_connected"}
