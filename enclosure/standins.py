"""Simplified models of the bought parts, each at its largest size, for collision checks.

The Pi and what goes with it are centred on x = 0, to be moved to the case's `pi_x`.
"""

from collections.abc import Sequence

from build123d import Part, Polygon, Sketch, fillet

from enclosure import cases
from enclosure import sizes as s
from enclosure.board import design
from enclosure.buttons import legs, pegs, switches
from enclosure.cases import OLED, Case
from enclosure.shapes import (
    around,
    block,
    countersinks,
    cylinders,
    discs,
    grown,
    rectangle,
    slab,
    upright,
)
from enclosure.sizes import XY, Screw, TactileSwitch

PLUG_LENGTH = 20.0  # well out of the case
CARD_END = -s.PI_BOARD[0] / 2
PLUG_TOP = s.PI_TOP + s.HEADER_BASE + s.JUMPER.high
LEGS_END = s.SWITCH_Z - s.LEG_LENGTH.high
WIRE_LAYER_Z = (LEGS_END, LEGS_END - s.WIRE_LAYER)


def pi_board() -> Part:
    return slab(_pi_outline(), s.PI_TOP, s.PI_BOTTOM)


def pi_sockets() -> Part:
    inner, usb = s.PI_EDGE + s.SOCKET_DEPTH, (s.PI_TOP, s.PI_TOP + s.USB_HEIGHT)
    hdmi = block(
        around(s.HDMI_X, s.HDMI_WIDTH), (s.PI_EDGE - 1, inner), (s.PI_TOP, s.PI_TOP + s.PI_PARTS)
    )
    mouth = s.PI_EDGE - s.USB_OVERHANG
    return hdmi + [block(around(x, s.USB_WIDTH), (mouth, inner), usb) for x in (s.USB_X, s.POWER_X)]


def pi_chips() -> Part:
    """The processor, the radio and the camera's socket, as one slab."""
    x = (CARD_END + s.CARD_LENGTH, -CARD_END + s.CAMERA_OVERHANG)
    return block(x, around(s.PI_Y + 0.5, 15), (s.PI_TOP, s.PI_TOP + s.PI_PARTS / 2))


def pi_header() -> Part:
    pins = rectangle((0, s.HEADER_Y), s.HEADER)
    return slab(pins, s.PI_TOP, s.PI_TOP + s.HEADER_BASE)


def header_tails() -> Part:
    return slab(
        rectangle((0, s.HEADER_Y), s.HEADER), s.PI_BOTTOM, s.PI_BOTTOM - s.HEADER_TAILS.high
    )


def jumpers() -> Part:
    return slab(rectangle((0, s.HEADER_Y), s.HEADER), s.PI_TOP + s.HEADER_BASE, PLUG_TOP)


def card(pulled: float = 0) -> Part:
    """The microSD card, extended by the space needed to pull it out."""
    x = (CARD_END - s.CARD_OVERHANG.high - pulled, CARD_END + s.CARD_LENGTH - s.CARD_OVERHANG.high)
    return block(x, around(s.CARD_Y, s.CARD_WIDTH), (s.PI_TOP, s.PI_TOP + 1.5 * s.CARD_THICK))


def power_plug() -> Part:
    size = (s.POWER_PLUG_WIDTH.high, s.POWER_PLUG_THICK.high)
    body = rectangle((s.POWER_X, s.POWER_Z), size, s.PORT_CORNER)
    return upright(body, s.PI_EDGE - s.USB_OVERHANG, -PLUG_LENGTH)


def screen_board(case: Case) -> Part:
    screen = case.screen
    board = rectangle(case.screen_at, screen.board, 1) - discs(case.screen_screws, screen.hole)
    return slab(board, screen.z, screen.rear_z)


def screen_glass(case: Case) -> Part:
    screen = case.screen
    glass = rectangle(case.on_screen(screen.glass_x), screen.glass)
    return slab(glass, screen.z, screen.z + screen.glass_thick.high)


def screen_rear(case: Case) -> Part:
    """The components on the module's back, with its connector and what plugs into that."""
    screen = case.screen
    between_screws = screen.holes[0] - screen.screw.boss, screen.board[1]
    parts = rectangle(case.on_screen(screen.holes_x), between_screws)
    rear = slab(parts, screen.rear_z, screen.rear_z - screen.rear_parts.high)
    return rear + (_oled_plug(case) if screen is OLED else _lcd_jumpers(case))


def lcd_pin_row(case: Case) -> Sketch:
    return rectangle(case.on_screen(cases.LCD_PINS_X), (s.PIN_PITCH, cases.LCD_PINS * s.PIN_PITCH))


def _oled_plug(case: Case) -> Part:
    """Room for the plug at either end."""
    size = OLED.board[0] + 2 * cases.OLED_PLUG_REACH.high, cases.OLED_PLUG_WIDTH.high
    return slab(rectangle(case.screen_at, size), OLED.rear_z, OLED.rear_z - OLED.rear_parts.high)


def _lcd_jumpers(case: Case) -> Part:
    """A socket on every pin, the wires' way from there to the middle, and the pins' tails."""
    screen, row, (x, y) = case.screen, lcd_pin_row(case), case.on_screen(cases.LCD_PINS_X)
    bend = cases.LCD_JUMPER_Z - s.JUMPER_BEND.high
    way = block((0, x), around(y, cases.LCD_PINS * s.PIN_PITCH), (WIRE_LAYER_Z[1], bend))
    tails = slab(row, screen.z, screen.z + cases.LCD_PIN_TAILS.high)
    return slab(row, screen.rear_z, bend) + way + tails


def switch(at: XY, kind: TactileSwitch, height: float) -> Part:
    top = s.SWITCH_Z + kind.body_height
    pins = Sketch() + [rectangle(leg, (s.LEG_WIDTH.high,) * 2) for leg in legs(at, kind)]
    body = slab(rectangle(at, (kind.body,) * 2), s.SWITCH_Z, top)
    plunger = cylinders([at], kind.plunger, top, s.SWITCH_Z + height)
    return body + plunger + slab(pins, s.SWITCH_Z + 1, s.SWITCH_Z - s.LEG_LENGTH.high)


def piezo(case: Case, base: float = -s.FACE - s.PIEZO_HEIGHT) -> Part:
    """The piezo in its cup, or standing at another height."""
    tails = cylinders(piezo_pins(case), 2, base, base - s.PIEZO_TAILS.high)
    return cylinders([case.piezo_at], s.PIEZO, base + s.PIEZO_HEIGHT, base) + tails


def piezo_pins(case: Case) -> list[XY]:
    x, y = case.piezo_at
    return [(x + side * s.PIEZO_PINS / 2, y) for side in (-1, 1)]


def circuit_board(case: Case) -> Part:
    outline = fillet(Polygon(*design.outline(case), align=None).vertices(), s.BOARD_CORNER)
    pins = [leg for at, kind in switches(case) for leg in legs(at, kind)]
    holes = discs([*pins, *pegs(), *piezo_pins(case)], s.LEG_HOLE)
    holes += discs(case.deck_screws, s.BOARD_HOLE)
    return slab(Sketch() + outline - holes, s.SWITCH_Z, s.DECK_BOTTOM)


def board_socket(case: Case) -> Part:
    body = rectangle((case.pi_x, s.HEADER_Y), s.HEADER)
    return slab(body, s.DECK_BOTTOM, s.DECK_BOTTOM - s.SOCKET_HEIGHT)


def solder_tails(case: Case) -> Part:
    header = rectangle(design.header_at(case), (_header_width(case), s.PIN_PITCH))
    socket = rectangle((case.pi_x, s.HEADER_Y), s.HEADER)
    return slab(header + socket, s.SWITCH_Z, s.SWITCH_Z + s.SOLDER_TAILS.high)


def screen_cable(case: Case) -> Part:
    """The board's header, the sockets on it, and the wires' way back to the screen."""
    (x, y), width = design.header_at(case), _header_width(case)
    end, under = y - s.ANGLED_BASE[1] - s.JUMPER.high, s.DECK_BOTTOM - s.PIN_PITCH
    plugs = block(around(x, width), (y + s.PIN_PITCH / 2, end), (s.DECK_BOTTOM, under))
    lane, turn = around(x, width - 1), end - s.JUMPER_BEND.high
    bend = block(lane, (end, turn), (s.DECK_BOTTOM, under))
    return plugs + bend + block(lane, (turn, case.screen_y), (under, WIRE_LAYER_Z[1]))


def wires(case: Case) -> Part:
    """The space for the wires: from the jumpers, down behind the deck, to the screen."""
    x, near = around(case.pi_x, s.HEADER[0] - 2), s.HEADER_Y + s.HEADER[1] / 2
    bend = (PLUG_TOP, PLUG_TOP + s.JUMPER_BEND.high)
    over = block(x, (near - s.HEADER[1], near + s.WIRE_DROP), bend)
    down = block(x, (near, near + s.WIRE_DROP), (PLUG_TOP, WIRE_LAYER_Z[1]))
    y = near, case.screen_y + cases.OLED_PLUG_WIDTH.high
    lanes = [block(lane, y, WIRE_LAYER_Z) for lane in ((x[0], -s.PROP_THICK), (s.PROP_THICK, x[1]))]
    return over + down + lanes


def sugar_board() -> Part:
    nuts = discs(s.PI_SCREWS, s.SUGAR_NUT) - discs(s.PI_SCREWS, s.PI_HOLE)
    under = s.SUGAR_BOTTOM - s.SUGAR_PARTS
    parts = rectangle((0, s.PI_Y), grown((s.PI_HOLES[0] - s.SUGAR_NUT, s.PI_BOARD[1]), -0.5))
    mouth = (s.PI_EDGE - s.CHARGE_OVERHANG, s.PI_Y)
    fitted = [
        slab(nuts, s.SUGAR_TOP, s.PI_BOTTOM),
        slab(parts, s.SUGAR_BOTTOM, under),
        block(around(s.CHARGE_X, s.CHARGE_WIDTH), mouth, (s.SUGAR_BOTTOM, under)),
    ]
    return slab(_pi_outline(), s.SUGAR_TOP, s.SUGAR_BOTTOM) + fitted


def sugar_button(x: float) -> Part:
    tip = s.PI_EDGE - s.SUGAR_BUTTON_OVERHANG
    return upright(rectangle((x, s.SUGAR_BUTTON_Z), s.SUGAR_BUTTON), tip, s.PI_EDGE + 0.5)


def cell() -> Part:
    top = s.SUGAR_BOTTOM - s.SUGAR_PARTS
    outline = rectangle((0, s.PI_Y), (s.CELL_LENGTH.high, s.CELL_WIDTH.high), 1)
    return slab(outline, top, top - s.CELL_THICK.high)


def charge_plug() -> Part:
    body = rectangle((s.CHARGE_X, s.CHARGE_Z), s.CHARGE_PLUG, s.PORT_CORNER)
    return upright(body, s.PI_EDGE - s.CHARGE_OVERHANG, -PLUG_LENGTH)


def pan_screws(screw: Screw, centres: Sequence[XY], seat: float, direction: int) -> Part:
    """Pan-head screws along +z (1) or -z (-1). Threads are left off, as they cut in."""
    heads = cylinders(centres, screw.head, seat, seat - direction * screw.head_height)
    return heads + cylinders(centres, screw.pilot, seat, seat + direction * screw.length)


def screen_screws(case: Case) -> Part:
    """The worst case at both ends: heads on the thickest board, tips through the thinnest."""
    screen, screw = case.screen, case.screen.screw
    tip = screen.z - screen.board_thick.low + screw.length
    screws = pan_screws(screw, case.screen_screws, screen.rear_z, direction=1)
    return screws + cylinders(case.screen_screws, screw.pilot, screen.z, tip)


def long_screws(centres: Sequence[XY], top: float) -> Part:
    screw = s.LONG_SCREW
    heads = countersinks(centres, screw.head, screw.pilot, top)
    return heads + cylinders(centres, screw.pilot, top, top + screw.length)


def sugar_screws() -> Part:
    heads = cylinders(s.PI_SCREWS, s.M25_HEAD, s.PI_TOP, s.PI_TOP + s.M25_HEAD_HEIGHT)
    return heads + cylinders(s.PI_SCREWS, s.M25_HEAD / 2, s.PI_TOP, s.SUGAR_BOTTOM - 1)


def _header_width(case: Case) -> float:
    return len(design.screen_pins(case)) * s.PIN_PITCH


def _pi_outline() -> Sketch:
    return rectangle((0, s.PI_Y), s.PI_BOARD, s.PI_CORNER) - discs(s.PI_SCREWS, s.PI_HOLE)
