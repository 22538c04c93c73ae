"""Simplified models of the bought parts, each at its largest size, for collision checks."""

from build123d import Part, Sketch

from enclosure import sizes as s
from enclosure.buttons import legs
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
from enclosure.sizes import XY, TactileSwitch

PLUG_LENGTH = 20.0  # well out of the case
CARD_END = -s.PI_BOARD[0] / 2
PLUG_TOP = s.PI_TOP + s.HEADER_BASE + s.JUMPER.high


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


def oled_board() -> Part:
    board = rectangle((0, s.OLED_Y), s.OLED_BOARD, 1) - discs(s.OLED_SCREWS, s.OLED_HOLE)
    return slab(board, s.OLED_Z, s.OLED_Z - s.OLED_THICK.high)


def oled_glass() -> Part:
    glass = rectangle((0, s.OLED_Y), (s.GLASS_WIDTH.high, s.OLED_BOARD[1]))
    return slab(glass, s.OLED_Z, s.OLED_Z + s.GLASS_THICK.high)


def oled_rear() -> Part:
    """The components on the module's back, with room for its plug at either end."""
    parts = rectangle((0, s.OLED_Y), (s.OLED_HOLES[0] - s.BOSS, s.OLED_BOARD[1]))
    reach = s.OLED_BOARD[0] + 2 * s.OLED_PLUG_REACH.high
    parts += rectangle((0, s.OLED_Y), (reach, s.OLED_PLUG_WIDTH.high))
    board = s.OLED_Z - s.OLED_THICK.high
    return slab(parts, board, board - s.OLED_SOCKET.high)


def switch(at: XY, kind: TactileSwitch, height: float) -> Part:
    top = s.SWITCH_Z + kind.body_height
    pins = Sketch() + [rectangle(leg, (s.LEG_WIDTH.high,) * 2) for leg in legs(at, kind)]
    body = slab(rectangle(at, (kind.body,) * 2), s.SWITCH_Z, top)
    plunger = cylinders([at], kind.plunger, top, s.SWITCH_Z + height)
    return body + plunger + slab(pins, s.SWITCH_Z + 1, s.SWITCH_Z - s.LEG_LENGTH.high)


def piezo() -> Part:
    (x, y), base = s.PIEZO_AT, -s.FACE - s.PIEZO_HEIGHT
    pins = [(x + side * s.PIEZO_PINS / 2, y) for side in (-1, 1)]
    tails = cylinders(pins, 2, base, base - s.PIEZO_TAILS.high)
    return cylinders([s.PIEZO_AT], s.PIEZO, -s.FACE, base) + tails


def wires() -> Part:
    """The space for the wires: from the jumpers, down behind the deck, to the screen."""
    x, near = around(0, s.HEADER[0] - 2), s.HEADER_Y + s.HEADER[1] / 2
    behind = s.SWITCH_Z - s.LEG_LENGTH.high
    layer = (behind, behind - s.WIRE_LAYER)
    bend = (PLUG_TOP, PLUG_TOP + s.JUMPER_BEND.high)
    over = block(x, (near - s.HEADER[1], near + s.WIRE_DROP), bend)
    down = block(x, (near, near + s.WIRE_DROP), (PLUG_TOP, layer[1]))
    lanes = [block((end, end / 8), (near, s.OLED_Y + s.OLED_PLUG_WIDTH.high), layer) for end in x]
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


def short_screws(centres: list[XY], seat: float, direction: int) -> Part:
    """Pan-head screws along +z (1) or -z (-1). Threads are left off, as they cut in."""
    heads = cylinders(centres, s.M2_HEAD, seat, seat - direction * s.M2_HEAD_HEIGHT)
    return heads + cylinders(centres, s.PILOT, seat, seat + direction * s.SHORT_SCREW)


def oled_screws() -> Part:
    """The worst case at both ends: heads on the thickest board, tips through the thinnest."""
    tip = s.OLED_Z - s.OLED_THICK.low + s.SHORT_SCREW
    screws = short_screws(s.OLED_SCREWS, s.OLED_Z - s.OLED_THICK.high, direction=1)
    return screws + cylinders(s.OLED_SCREWS, s.PILOT, s.OLED_Z, tip)


def long_screws(centres: list[XY], top: float) -> Part:
    return countersinks(centres, s.M2_HEAD, s.PILOT, top) + cylinders(
        centres, s.PILOT, top, top + s.LONG_SCREW
    )


def sugar_screws() -> Part:
    heads = cylinders(s.PI_SCREWS, s.M25_HEAD, s.PI_TOP, s.PI_TOP + s.M25_HEAD_HEIGHT)
    return heads + cylinders(s.PI_SCREWS, s.M25_HEAD / 2, s.PI_TOP, s.SUGAR_BOTTOM - 1)


def _pi_outline() -> Sketch:
    return rectangle((0, s.PI_Y), s.PI_BOARD, s.PI_CORNER) - discs(s.PI_SCREWS, s.PI_HOLE)
