"""The guide's table and diagrams show the wires that the firmware uses."""

from dataclasses import replace

import pytest
from PIL import Image

from enclosure import files, wiring
from enclosure.cases import CASES, LARGE
from hal.boards import BOARDS, REFERENCE
from hal.config.wiring import wires

STALE = "run make enclosure"
MOVED = replace(REFERENCE, switches={**REFERENCE.switches, "roll": 21})


def test_the_guide_has_the_present_table():
    guide = files.GUIDE.read_text(encoding="utf-8")
    assert guide == wiring.with_table(guide), STALE


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_diagram_is_drawn_from_the_present_board(case):
    source = wiring.diagram(case.screen.name, BOARDS[case.board])
    assert files.diagram_source(case).read_text(encoding="utf-8") == source, STALE
    with Image.open(files.diagram(case)) as diagram:
        assert diagram.info["source"] == source, STALE


def test_the_table_lies_as_the_header_does():
    table = wiring.table(wiring.SCREENS)
    assert "| Screen: VCC (3.3 V) | **17** | **18** | Screen: DC, GPIO24 |" in table
    assert "| Deck: Hold 4, GPIO19 | **35** | **36** | Deck: ROLL, GPIO16 |" in table
    assert "| **22** | Screen: RST or RESET, GPIO25 |" in table
    assert "| **1** | **2** | **5 V, keep off** |" in table
    assert "| **12** | LCD only: LED, GPIO18 |" in table
    assert table.count(": ") == len(wires(BOARDS[LARGE.board]))


def test_one_table_serves_both_cases():
    assert set(wires(REFERENCE)) < set(wires(BOARDS[LARGE.board]))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_case_is_made_for_its_board_s_panel(case):
    width, height = BOARDS[case.board].panel.size
    assert case.screen.picture[0] / case.screen.picture[1] == pytest.approx(width / height)


def test_a_moved_pin_moves_in_the_table_and_the_diagram():
    assert "| **40** | Deck: ROLL, GPIO21 |" in wiring.table({"OLED": MOVED})
    assert "Pi header to Deck: [29, 31, 33, 35, 37, 40, 39]" in wiring.diagram("OLED", MOVED)


def test_only_the_marked_part_of_a_page_is_written():
    page = f"before\n{wiring.BEGIN}old\n{wiring.END}after\n"
    assert wiring.with_table(page) == page.replace("old\n", wiring.table(wiring.SCREENS))
