"""What is on a case's circuit board, and where. It needs neither KiCad nor a CAD library.

The pins come from `hal.boards`, and the places from the case, in the case's coordinates.
"""

from typing import NamedTuple

from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.sizes import XY
from enclosure.wiring import labelled
from hal.boards import BOARDS
from hal.config.wiring import Wire

VERSION = 1  # on the silkscreen; raise it with any change to the copper or the outline
GROUND, SUPPLY = "GND", "3V3"
PI_GROUNDS = (6, 9, 14, 20, 25, 30, 34, 39)


class Kind(NamedTuple):
    """A part to buy, with its symbol and its footprint in KiCad's libraries."""

    description: str
    maker: str
    number: str
    symbol: str
    footprint: str


SOCKET = Kind(
    "Socket, 2 x 20, 2.54 mm, 8.5 mm high",
    "Sullins",
    "PPTC202LFBN-RC",
    "Connector_Generic:Conn_02x20_Odd_Even",
    "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
)
HEADERS = {
    pins: Kind(
        f"Pin header, 1 x {pins}, 2.54 mm, right angle",
        maker,
        number,
        f"Connector_Generic:Conn_01x{pins:02}",
        f"Connector_PinHeader_2.54mm:PinHeader_1x{pins:02}_P2.54mm_Horizontal",
    )
    for pins, maker, number in [(7, "Adam Tech", "PH1RB-07-UA"), (8, "Wurth", "61300811021")]
}
HOLD = Kind(
    "Tactile switch, 6 x 6 mm, 5 mm high",
    "Omron",
    "B3F-1020",
    "Switch:SW_Push",
    "Button_Switch_THT:SW_TH_Tactile_Omron_B3F-10xx",
)
ROLL = Kind(
    "Tactile switch, 12 x 12 mm, 7.3 mm high",
    "Omron",
    "B3F-4050",
    "Switch:SW_Push",
    "Button_Switch_THT:SW_SPST_Omron_B3F-40xx",
)
PIEZO = Kind(
    "Piezo, passive, 12.2 mm",
    "TDK",
    "PS1240P02BT",
    "Device:Buzzer",
    "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
)
HOLE = Kind("Hole for M2", "", "", "Mechanical:MountingHole", "MountingHole:MountingHole_2.2mm_M2")


class Component(NamedTuple):
    reference: str
    kind: Kind
    use: str
    at: XY  # the middle of its pads
    nets: dict[int, str]  # by pin
    behind: bool = False  # on the side that faces the Pi
    turn: int = 0  # of its footprint, in degrees, as KiCad counts them


def name(case: Case) -> str:
    return f"yotbox-{case.name}"


def components(case: Case) -> list[Component]:
    wires = _wires(case)
    pi = dict.fromkeys(PI_GROUNDS, GROUND) | {wire.header: _net(wire) for wire in wires}
    screen = dict(enumerate(screen_pins(case), start=1))
    header = HEADERS[len(screen)]
    buttons = [(HOLD, f"HOLD{number}", at) for number, at in enumerate(case.holds, start=1)]
    buttons.append((ROLL, "ROLL", s.ROLL_AT))
    return [
        Component("J1", SOCKET, "Raspberry Pi", (case.pi_x, s.HEADER_Y), pi, behind=True, turn=-90),
        Component("J2", header, case.screen.name, header_at(case), screen, behind=True, turn=-90),
        *(
            Component(f"SW{number}", kind, net, at, {1: net, 2: GROUND})
            for number, (kind, net, at) in enumerate(buttons, start=1)
        ),
        Component("BZ1", PIEZO, "PIEZO", case.piezo_at, {1: "PIEZO", 2: GROUND}),
        *(
            Component(f"H{number}", HOLE, "M2", at, {})
            for number, at in enumerate(case.deck_screws, start=1)
        ),
    ]


def screen_pins(case: Case) -> list[str]:
    """The nets of the screen's header, in the order of the module's own pins."""
    return [_net(wire) for wire in _wires(case) if wire.part == case.screen.name]


def gpios(case: Case) -> dict[str, int]:
    """Each signal's BCM number."""
    return {_net(wire): wire.bcm for wire in _wires(case) if wire.bcm is not None}


def header_at(case: Case) -> XY:
    """The middle of the screen's header, whose pins point at the Pi."""
    x, y = s.SCREEN_HEADER_END
    return x - (len(screen_pins(case)) - 1) * s.PIN_PITCH / 2, y


def outline(case: Case) -> list[XY]:
    """The corners, anticlockwise. The waist passes the front's columns and its right finger."""
    (_, low), *_, (_, high) = case.deck_screws
    side, shoulder, top = case.deck_width / 2, low - 2 * s.DECK_RIM, high + s.DECK_RIM
    waist = abs(case.screws[0][0]) - s.COLUMN / 2 - s.BOARD_PLAY
    right = min(waist, case.pi_x + s.FINGERS_APART / 2 - s.BOARD_PLAY)
    finger = s.FINGER_Y - s.SIDE_FINGER / 2 - s.BOARD_PLAY
    lobe, bottom = case.piezo_at[0] + s.PIEZO_LAND, case.piezo_at[1] - s.PIEZO_LAND
    corners = [(-waist, bottom), (lobe, bottom), (lobe, finger), (right, finger)]
    corners += [(right, shoulder), (side, shoulder), (side, top)]
    ear, screen = (size / 2 + s.DECK_RIM / 2 for size in case.screen.board)
    if (notch := case.screen_y - screen) < top:
        corners += [(ear, top), (ear, notch), (-ear, notch), (-ear, top)]
    return [*corners, (-side, top), (-side, shoulder), (-waist, shoulder)]


def _wires(case: Case) -> list[Wire]:
    return labelled(case.screen.name, BOARDS[case.board])


def _net(wire: Wire) -> str:
    """A signal's net has the name that is printed at its far end: SDI, HOLD1."""
    if wire.bcm is None:
        return GROUND if wire.use == "GND" else SUPPLY
    return "PIEZO" if wire.part == "Piezo" else wire.use.split("(")[0].replace(" ", "").upper()
