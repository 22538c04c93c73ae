"""The wiring of the cases' boards, as one Markdown table and as WireViz source."""

import json
from collections.abc import Mapping
from itertools import groupby

from enclosure.cases import CASES
from hal.boards import BOARDS, Board
from hal.config.wiring import Wire, wires

BEGIN, END = "<!-- wiring: written by make enclosure -->\n", "<!-- end of wiring -->\n"
PARTS = {"buttons": "Deck", "piezo": "Piezo", "power button": "Power button"}
SCREENS = {case.screen.name: BOARDS[case.board] for case in CASES}
# What is printed beside the LCD's pins, in their order.
LCD_LABELS = {"VCC (3.3 V)": "VCC (3.3 V)", "GND": "GND", "CS": "CS", "RST": "RESET", "DC": "DC"}
LCD_LABELS |= {"DIN (MOSI)": "SDI (MOSI)", "CLK (SCLK)": "SCK", "BL": "LED"}
COLOURS = ("BU", "YE", "OG", "GN", "WH", "VT", "GY")  # WireViz's codes, for signals
PLAIN = {"show_name": False, "show_pincount": False}
HEADER_PINS = 40
KEEP_OFF = dict.fromkeys((2, 4), "**5 V, keep off**")


def with_table(page: str) -> str:
    """The page, with the table between its BEGIN and END markers regenerated."""
    return page[: page.index(BEGIN)] + BEGIN + table(SCREENS) + page[page.index(END) :]


def table(boards: Mapping[str, Board]) -> str:
    """The header in its physical layout, two pins a row."""
    by_pin: dict[int, dict[str, Wire]] = {}
    for screen, board in boards.items():
        for wire in labelled(screen, board):
            by_pin.setdefault(wire.header, {})[screen] = wire
    cells = KEEP_OFF | {pin: _cell(users, len(boards)) for pin, users in by_pin.items()}
    rows = [
        f"| {cells.get(pin, '')} | **{pin}** | **{pin + 1}** | {cells.get(pin + 1, '')} |"
        for pin in range(1, HEADER_PINS, 2)
    ]
    return "\n".join(["| Inner row | Pin | Pin | Outer row |", "|--:|:-:|:-:|:--|", *rows, ""])


def diagram(screen: str, board: Board) -> str:
    """WireViz's YAML. The header is drawn once for each part, so that no wires cross."""
    connectors, cables, connections = ["connectors:"], ["cables:"], ["connections:"]
    for part, group in groupby(labelled(screen, board), key=lambda wire: wire.part):
        part_wires = list(group)
        pi, cable = f"Pi header to {part}", f"{part} wires"
        pins, wire_numbers = (
            [wire.header for wire in part_wires],
            list(range(1, len(part_wires) + 1)),
        )
        names, ends = [_at_pi(wire) for wire in part_wires], [wire.use for wire in part_wires]
        connectors += _entry(pi, type="Pi header", pins=pins, pinlabels=names, **PLAIN)
        connectors += _entry(part, type=part, pins=ends, **PLAIN)
        cables += _entry(cable, category="bundle", colors=colours(part_wires), show_wirecount=False)
        connections += [
            f"  - - {pi}: {pins}",
            f"    - {cable}: {wire_numbers}",
            f"    - {part}: {json.dumps(ends)}",
        ]
    head = ["# Written by make enclosure, from hal/boards.py.", "options:"]
    head += ["  fontname: DejaVu Sans", "  color_mode: full"]
    head += ["tweak:", "  override:", '    graph: {pad: "0.3", ranksep: "2.4"}']
    return "\n".join([*head, *connectors, *cables, *connections, ""])


def _entry(name: str, **fields: object) -> list[str]:
    return [f"  {name}:", *(f"    {key}: {json.dumps(value)}" for key, value in fields.items())]


def labelled(screen: str, board: Board) -> list[Wire]:
    """The board's wires, with the guide's names for the parts and their pins."""
    panel = [wire._replace(part=screen) for wire in wires(board) if wire.part == "panel"]
    if screen == "LCD":
        by_use = {wire.use: wire for wire in panel}
        panel = [by_use[use]._replace(use=label) for use, label in LCD_LABELS.items()]
    others = [wire for wire in wires(board) if wire.part != "panel"]
    return panel + [wire._replace(part=PARTS[wire.part], use=_at_part(wire)) for wire in others]


def _cell(users: Mapping[str, Wire], boards: int) -> str:
    """One pin's entry, from its wire in each case that uses it."""
    first, *_ = users.values()
    part = first.part if all(wire.part == first.part for wire in users.values()) else "Screen"
    uses = " or ".join(dict.fromkeys(wire.use for wire in users.values()))
    only = "" if len(users) == boards else " only"
    return f"{part}{only}: {uses}" + ("" if first.bcm is None else f", GPIO{first.bcm}")


def _at_pi(wire: Wire) -> str:
    if wire.bcm is None:
        return "GND" if wire.use == "GND" else "3.3 V"
    return f"GPIO{wire.bcm}"


def _at_part(wire: Wire) -> str:
    return wire.use.replace("hold", "Hold ").replace("roll", "ROLL")


def colours(part_wires: list[Wire]) -> list[str]:
    signals = iter(COLOURS)
    return [{"GND": "BK", "3.3 V": "RD"}.get(_at_pi(wire)) or next(signals) for wire in part_wires]
