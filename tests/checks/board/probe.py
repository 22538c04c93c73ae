"""Tests a board's exported copper as one would a real board, with a Pi plugged in and a meter.

Nothing here comes from enclosure/board/. Places are the case's, seen from the front.
"""

import json
import subprocess
from math import dist

from enclosure import sizes as s
from hal.boards import BOARDS
from tests.checks.board.copper import plated_holes

# The Pi's header, from pin 1. With the chips towards you and the header at the top, the card is
# on the left, and pin 1 is the left end of the lower row. The Pi lies so in the case.
PINOUT = """
    3V3 5V  2 5V  3 GND  4 14  GND 15  17 18  27 GND  22 23  3V3 24  10 GND
    9 25  11 8  GND 7  ID_SD ID_SC  5 GND  6 12  13 GND  19 16  26 20  GND 21
"""
PIN_1 = (8.37, 25.23)  # from the lower left corner of the Zero's 65 x 30 board
PITCH = 2.54
MOSI, SCLK, CE0 = 10, 11, 8


def copper_faults(case, gerbers):
    """Yields each leg and pin that reaches any but its own pin of the Pi."""
    holes, board = plated_holes(gerbers), BOARDS[case.board]

    def hole(x, y):
        (found,) = [each for each in holes if dist(each.at, (x, y)) < 0.02]
        return found

    left, bottom = case.pi_x - 65 / 2 + PIN_1[0], s.PI_Y - 30 / 2 + PIN_1[1]
    header = [
        (hole(left + pin // 2 * PITCH, bottom + pin % 2 * PITCH), name)
        for pin, name in enumerate(PINOUT.split())
    ]
    probes = [*_buttons(case, board, hole), *_screen(case, board.panel, holes)]
    for name, probed, wanted in probes:
        reached = sorted({use for pin, use in header if pin.net == probed.net})
        if reached != [str(wanted)]:
            yield f"{name} reaches {' and '.join(reached) or 'nothing'}, not {wanted}"
    for pin, use in header:
        if others := sorted({other for each, other in header if each.net == pin.net} - {use}):
            yield f"the Pi's {use} is shorted to {' and '.join(others)}"
    if not header[0][0].square:
        yield "the Pi's pin 1 is not at the square pad"


def rule_faults(file):
    """The kinds of fault and warning that KiCad finds in a schematic or a board."""
    check = ("sch", "erc") if file.suffix == ".kicad_sch" else ("pcb", "drc", "--schematic-parity")
    report = file.with_suffix(".json")
    options = "--severity-all", "--format=json", f"--output={report}"
    subprocess.run(["kicad-cli", *check, *options, file], check=True)
    found = json.loads(report.read_text(encoding="utf-8"))
    if "sheets" in found:
        lists = [sheet["violations"] for sheet in found["sheets"]]
    else:
        lists = [found[kind] for kind in ("violations", "unconnected_items", "schematic_parity")]
    return {fault["type"] for faults in lists for fault in faults}


def _buttons(case, board, hole):
    """A switch joins its upper legs to its lower ones. Then the piezo's two pins."""
    places = [(at, s.HOLD_SWITCH.legs) for at in case.holds] + [(s.ROLL_AT, s.ROLL_SWITCH.legs)]
    names = "hold1", "hold2", "hold3", "hold4", "hold5", "roll"
    for name, ((x, y), (across, up)) in zip(names, places, strict=True):
        for leg in (x - across / 2, x + across / 2):
            yield name, hole(leg, y + up / 2), board.switches[name]
            yield f"{name}'s ground", hole(leg, y - up / 2), "GND"
    x, y = case.piezo_at
    yield "the piezo", hole(x - s.PIEZO_PINS / 2, y), board.piezo
    yield "the piezo's ground", hole(x + s.PIEZO_PINS / 2, y), "GND"


def _screen(case, panel, holes):
    """The header's pins, from its square pad, in the order that is printed on each module."""
    wanted = {
        "OLED": ("3V3", "GND", MOSI, SCLK, CE0 - panel.chip_select, panel.dc, panel.reset),
        "LCD": (
            "3V3",
            "GND",
            CE0 - panel.chip_select,
            panel.reset,
            panel.dc,
            MOSI,
            SCLK,
            panel.light,
        ),
    }[case.screen.name]
    row = [
        each
        for each in holes
        if each.drill > 0.9 and abs(each.at[1] - s.SCREEN_HEADER_END[1]) < 0.02
    ]
    (first,) = [each for each in row if each.square]
    row.sort(key=lambda each: dist(each.at, first.at))
    for number, (pin, use) in enumerate(zip(row, wanted, strict=True), start=1):
        yield f"the screen's pin {number}", pin, use
