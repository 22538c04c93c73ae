"""The reference board's wiring, as a Markdown table and as WireViz source."""

import json
from itertools import groupby

from hal.boards import Board
from hal.config.wiring import Wire, wires

BEGIN, END = "<!-- wiring: written by make enclosure -->\n", "<!-- end of wiring -->\n"
PARTS = {"panel": "OLED", "buttons": "Deck", "piezo": "Piezo", "power button": "Power button"}
COLOURS = ("BU", "YE", "OG", "GN", "WH", "VT", "GY")  # WireViz's codes, for signals
PLAIN = {"show_name": False, "show_pincount": False}
HEADER_PINS = 40


def with_table(page: str, board: Board) -> str:
    """The page, with the table between its BEGIN and END markers regenerated."""
    return page[: page.index(BEGIN)] + BEGIN + table(board) + page[page.index(END) :]


def table(board: Board) -> str:
    """The header in its physical layout, two pins a row, from the first row in use."""
    cells = {wire.header: _cell(wire) for wire in wires(board)}
    rows = [
        f"| {cells.get(pin, '')} | **{pin}** | **{pin + 1}** | {cells.get(pin + 1, '')} |"
        for pin in range((min(cells) - 1) | 1, HEADER_PINS, 2)
    ]
    return "\n".join(["| Inner row | Pin | Pin | Outer row |", "|--:|:-:|:-:|:--|", *rows, ""])


def diagram(board: Board) -> str:
    """WireViz's YAML. The header is drawn once for each part, so that no wires cross."""
    connectors, cables, connections = ["connectors:"], ["cables:"], ["connections:"]
    for part, group in groupby(wires(board), key=lambda wire: PARTS[wire.part]):
        part_wires = list(group)
        pi, cable = f"Pi header to {part}", f"{part} wires"
        pins, wire_numbers = (
            [wire.header for wire in part_wires],
            list(range(1, len(part_wires) + 1)),
        )
        names, ends = [_at_pi(wire) for wire in part_wires], [_at_part(wire) for wire in part_wires]
        connectors += _entry(pi, type="Pi header", pins=pins, pinlabels=names, **PLAIN)
        connectors += _entry(part, type=part, pins=ends, **PLAIN)
        cables += _entry(
            cable, category="bundle", colors=_colours(part_wires), show_wirecount=False
        )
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


def _cell(wire: Wire) -> str:
    gpio = "" if wire.bcm is None else f", GPIO{wire.bcm}"
    return f"{PARTS[wire.part]}: {_at_part(wire)}{gpio}"


def _at_pi(wire: Wire) -> str:
    if wire.bcm is None:
        return "GND" if wire.use == "GND" else "3.3 V"
    return f"GPIO{wire.bcm}"


def _at_part(wire: Wire) -> str:
    return wire.use.replace("hold", "Hold ").replace("roll", "ROLL")


def _colours(part_wires: list[Wire]) -> list[str]:
    signals = iter(COLOURS)
    return [{"GND": "BK", "3.3 V": "RD"}.get(_at_pi(wire)) or next(signals) for wire in part_wires]
