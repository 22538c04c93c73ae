"""The guide's table and diagram show the wires that the firmware uses."""

from dataclasses import replace

from PIL import Image

from enclosure import files, wiring
from hal.boards import REFERENCE
from hal.config.wiring import wires

STALE = "run make enclosure"
MOVED = replace(REFERENCE, switches={**REFERENCE.switches, "roll": 21})


def test_the_guide_has_the_present_table():
    guide = files.GUIDE.read_text(encoding="utf-8")
    assert guide == wiring.with_table(guide, REFERENCE), STALE


def test_the_diagram_is_drawn_from_the_present_board():
    source = wiring.diagram(REFERENCE)
    assert files.DIAGRAM_SOURCE.read_text(encoding="utf-8") == source, STALE
    with Image.open(files.DIAGRAM) as diagram:
        assert diagram.info["source"] == source, STALE


def test_the_table_lies_as_the_header_does():
    table = wiring.table(REFERENCE)
    assert "| OLED: VCC (3.3 V) | **17** | **18** | OLED: DC, GPIO24 |" in table
    assert "| Deck: Hold 4, GPIO19 | **35** | **36** | Deck: ROLL, GPIO16 |" in table
    assert table.count(": ") == len(wires(REFERENCE))


def test_a_moved_pin_moves_in_the_table_and_the_diagram():
    assert "| **40** | Deck: ROLL, GPIO21 |" in wiring.table(MOVED)
    assert "Pi header to Deck: [29, 31, 33, 35, 37, 40, 39]" in wiring.diagram(MOVED)


def test_only_the_marked_part_of_a_page_is_written():
    page = f"before\n{wiring.BEGIN}old\n{wiring.END}after\n"
    assert wiring.with_table(page, REFERENCE) == page.replace("old\n", wiring.table(REFERENCE))
