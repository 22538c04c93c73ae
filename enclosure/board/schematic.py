"""Writes the schematic, in KiCad's own format: KiCad has no library call that draws one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from enclosure.board import design
from enclosure.board.design import GROUND, SUPPLY, Component
from enclosure.cases import Case
from enclosure.sizes import XY

LIBRARIES = Path("/usr/share/kicad")
STEP = 2.54  # places on the sheet are in these steps, with y downwards
PLACES = {"J1": (27, 31), "J2": (62, 24), "BZ1": (62, 42)}
PLACES |= {f"SW{n}": (92, 14 + 6 * n) for n in range(1, 7)}
PLACES |= {f"H{n}": (48 + 6 * n, 55) for n in range(1, 5)}
FLAGS = {SUPPLY: (22, 54), GROUND: (34, 54)}
POWER = {SUPPLY: "power:+3V3", GROUND: "power:GND"}
NOTES = {
    (14, 13): (
        "The Pi. J1 is on the underside, so each of its pins\\nmeets the Pi's of that number."
    ),
    (53, 13): "The screen's cable, in the order\\nof the module's own pins.",
    (82, 13): "The buttons. The Pi pulls each line up,\\nand the firmware debounces it.",
    (53, 35): "A GPIO drives the piezo directly.",
    (14, 49): "The Pi supplies 3.3 V. Its 5 V pins are not used.",
    (53, 49): "Screws to the front of the case.",
}


class Pin(NamedTuple):
    name: str
    at: XY  # from the symbol's place, in steps
    side: int  # -1 on the left, 1 on the right


def identifier(*names: object) -> str:
    """A UUID that is the same every time."""
    return str(uuid5(NAMESPACE_URL, "/".join(map(str, ("yotbox", *names)))))


def fields(part: Component) -> dict[str, str]:
    """What the symbol and the footprint both say of the part."""
    kind = part.kind
    return {"Description": kind.description, "Manufacturer": kind.maker, "MPN": kind.number}


def pins(symbol: str) -> dict[int, Pin]:
    pattern = r'\(pin \w+ \w+\s+\(at (\S+) (\S+) (\d+)\).*?\(name "(.*?)".*?\(number "(\d+)"'
    return {
        int(number): Pin(name, (float(x) / STEP, -float(y) / STEP), -1 if angle == "0" else 1)
        for x, y, angle, name, number in re.findall(pattern, _definition(symbol), re.DOTALL)
    }


def sheet(case: Case, parts: Sequence[Component]) -> str:
    symbols = sorted({part.kind.symbol for part in parts} | {*POWER.values(), "power:PWR_FLAG"})
    items = [item for part in parts for item in _component(case, part)]
    items += [_text(note, at, size=1.7) for at, note in NOTES.items()]
    for number, (net, (x, y)) in enumerate(FLAGS.items(), start=1):
        flag = _field("Value", "PWR_FLAG", (x, y - 1.7))
        items.append(_symbol("power:PWR_FLAG", f"#FLG{number}", (x, y), flag))
        items += _connection(net, (x, y), side=1, reference=f"#PWR{number}")
    return "\n".join(
        [
            f'(kicad_sch (version 20250114) (generator "yotbox") (uuid "{identifier()}")',
            f'(paper "A4") (title_block (title "{design.name(case)}") (rev "{design.VERSION}"))',
            f"(lib_symbols {''.join(map(_definition, symbols))})",
            *items,
            '(sheet_instances (path "/" (page "1"))))\n',
        ]
    )


def _component(case: Case, part: Component) -> Iterator[str]:
    (x, y), own = PLACES[part.reference], pins(part.kind.symbol)
    top = y + min((pin.at[1] for pin in own.values()), default=0) - 2.6
    texts = _field("Reference", part.reference, (x, top))
    texts += _field("Value", part.use, (x, top + 0.9))
    hidden = {"Footprint": part.kind.footprint, **fields(part)}
    texts += "".join(_field(name, value, (x, y), hide=True) for name, value in hidden.items())
    texts += f"(in_bom {'yes' if part.kind.number else 'no'})"
    yield _symbol(part.kind.symbol, part.reference, (x, y), texts)
    for number, (_, (across, down), side) in own.items():
        at = x + across, y + down
        if (net := part.nets.get(number)) is None:
            yield f"(no_connect (at {_xy(at)}) {_uuid('open', at)})"
            continue
        yield from _connection(
            net, at, side, f"#PWR{list(PLACES).index(part.reference) + 1}{number:02}"
        )
        if part.kind is design.SOCKET and (gpio := design.gpios(case).get(net)):
            yield _text(f"GPIO{gpio}", (at[0] + side * 8.5 - 1.5, at[1]))


def _connection(net: str, at: XY, side: int, reference: str) -> Iterator[str]:
    """A short wire from a pin, which ends in its net's label or power symbol."""
    end = at[0] + 2 * side, at[1]
    yield f"(wire (pts (xy {_xy(at)}) (xy {_xy(end)})) {_uuid('wire', at)})"
    if net in POWER:
        value = _field("Value", net, (end[0] + 2.1 * side, end[1]), angle=90)
        yield _symbol(
            POWER[net], reference, end, value, 90 if (net == GROUND) == (side > 0) else 270
        )
    else:
        angle, justify = (0, "left") if side > 0 else (180, "right")
        yield (
            f'(global_label "{net}" (shape passive) (at {_xy(end)} {angle}) '
            f"(effects (font (size 1.27 1.27)) (justify {justify})) {_uuid('label', at)})"
        )


def _symbol(symbol: str, reference: str, at: XY, texts: str, angle: int = 0) -> str:
    if reference.startswith("#"):
        texts += _field("Reference", reference, at, hide=True)
    return (
        f'(symbol (lib_id "{symbol}") (at {_xy(at)} {angle}) (unit 1) {_uuid(reference)} {texts} '
        f'(instances (project "" (path "/{identifier()}" (reference "{reference}") (unit 1)))))'
    )


def _field(name: str, value: str, at: XY, *, angle: int = 0, hide: bool = False) -> str:
    effects = f"(effects (font (size 1.27 1.27)) (hide {'yes' if hide else 'no'}))"
    return f'(property "{name}" "{value}" (at {_xy(at)} {angle}) {effects})'


def _text(text: str, at: XY, size: float = 1.27) -> str:
    effects = f"(effects (font (size {size} {size})) (justify left))"
    return f'(text "{text}" (at {_xy(at)} 0) {effects} {_uuid("text", at)})'


def _xy(at: XY) -> str:
    return f"{at[0] * STEP:.2f} {at[1] * STEP:.2f}"


def _uuid(*names: object) -> str:
    return f'(uuid "{identifier(*names)}")'


@cache
def _definition(symbol: str) -> str:
    """The symbol from KiCad's library, of which a schematic keeps a copy."""
    library, name = symbol.split(":")
    text = (LIBRARIES / f"symbols/{library}.kicad_sym").read_text(encoding="utf-8")
    start = text.index(f'\n\t(symbol "{name}"')
    return text[start : text.index("\n\t)", start) + 3].replace(f'"{name}"', f'"{symbol}"', 1)
