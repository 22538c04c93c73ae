"""The two backs of a case. Both hold the Pi; the deeper one also holds a PiSugar 3."""

from build123d import Axis, Part, Polygon, Pos, Sketch

from enclosure import engraving, shell
from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.shapes import (
    around,
    block,
    countersinks,
    cylinders,
    grown,
    rectangle,
    slab,
    turned_over,
    upright,
)

WARNING = ("NOT FOR", "CHILDREN", "", "DO NOT CHARGE", "IN THE CASE")  # the PiSugar's maker's


def back(case: Case) -> Part:
    posts = cylinders(s.PI_SCREWS, s.SHORT_SCREW.boss, s.PI_BOTTOM, -case.depth)
    width = s.POWER_PLUG_WIDTH.high + 2 * s.PORT_PLAY
    bottom = s.POWER_Z - s.POWER_PLUG_THICK.high / 2 - s.PORT_PLAY
    openings = [
        Pos(s.POWER_X) * _notch(width, bottom, s.PI_EDGE - 1),
        cylinders(s.PI_SCREWS, s.PILOT, s.PI_BOTTOM, -case.depth + s.MIN_WALL),
    ]
    return _tray(case, case.depth, posts) - [Pos(case.pi_x) * cut for cut in openings]


def battery_back(case: Case) -> Part:
    """It has no opening for a charger, so that it must come off for charging."""
    slots = rectangle((s.LAMPS_X.likely, s.SUGAR_BUTTON_Z), s.LAMP_SLOT)
    slots += [rectangle((x, s.KEY_Z), grown(s.KEY, s.PORT_PLAY)) for x in s.SUGAR_BUTTONS_X]
    slots += [Pos(x, s.CHARGE_Z) * _charger_vent() for x in s.CHARGER_VENTS_X]
    openings = [upright(slots, 0, s.PI_EDGE), _cell_vents()]
    tray = _tray(case, s.BATTERY_DEPTH, _cradle())
    return tray - [warning(), *(Pos(case.pi_x) * cut for cut in openings)]


def warning() -> Part:
    """The engraving, which reads from behind and leaves the floor a full wall."""
    lines = [
        Pos(0, s.WARNING_Y - row * s.WARNING_PITCH) * engraving.word(text, s.WARNING_HEIGHT, s.LINE)
        for row, text in enumerate(WARNING)
        if text
    ]
    letters = slab(Sketch() + lines, 0, s.MIN_WALL - s.FLOOR)
    return Pos(Z=-s.BATTERY_DEPTH) * turned_over(letters)


def _charger_vent() -> Sketch:
    """An upright slot. Its top is pointed, so that it prints without supports."""
    x, y = s.VENT / 2, s.CHARGER_VENT_LENGTH / 2
    eaves = y - 2 * x * s.OVERHANG_SLOPE
    return Polygon((-x, -y), (x, -y), (x, eaves), (0, y), (-x, eaves), align=None)


def _cell_vents() -> Part:
    places = [(vent - (s.CELL_VENTS - 1) / 2) * s.VENT_PITCH for vent in range(s.CELL_VENTS)]
    slots = Sketch() + [rectangle((x, s.PI_Y), (s.VENT, s.CELL_VENT_LENGTH)) for x in places]
    return slab(slots, -s.BATTERY_DEPTH, s.FLOOR - s.BATTERY_DEPTH)


def _cradle() -> Part:
    """Corner supports for the PiSugar. Its battery cell leaves no room for screw posts."""
    board, at = s.PI_BOARD, (0, s.PI_Y)
    corners = rectangle(at, (s.PI_BAY, board[1] + 2 * s.PI_EDGE)) - [
        rectangle(at, (board[0] - 2 * s.CRADLE[0], s.PI_BAY)),
        rectangle(at, (s.PI_BAY, board[1] - 2 * s.CRADLE[1])),
        rectangle(at, (s.CELL_LENGTH.high + 2 * s.CLEARANCE, board[1] + 2 * s.CLEARANCE), 1),
    ]
    seat = rectangle(at, grown(board, s.CLEARANCE), s.PI_CORNER)
    return slab(corners, s.PI_BOTTOM, -s.BATTERY_DEPTH) - [
        slab(seat, s.SUGAR_BOTTOM, s.PI_BOTTOM),
        cylinders(
            s.PI_SCREWS, s.PI_HOLE + 2 * s.CLEARANCE, s.SUGAR_BOTTOM, s.SUGAR_BOTTOM - s.SUGAR_PARTS
        ),
    ]


def _tray(case: Case, depth: float, posts: Part) -> Part:
    height, seat = depth + s.SEAM_Z, s.CASE_SCREW_Z - (s.SCREW_WELL - s.LONG_SCREW.head) / 2
    prop = block(
        around(0, s.PROP_THICK),
        (s.ROLL_AT[1] - s.PROP_THICK, s.HOLD_Y - s.HOLD_SWITCH.body),
        (s.DECK_BOTTOM - s.PROP_GAP, -depth),
    )
    columns = cylinders(case.screws, s.SCREW_WELL + 2 * s.MIN_WALL + 0.1, s.SEAM_Z, -depth)
    hollow = Pos(0, 0, -depth) * shell.hollow(case, height, s.FLOOR) - [
        Pos(case.pi_x) * posts,
        columns,
    ]
    beside_pi = (s.PI_BAY - s.PI_BOARD[0]) / 2
    card = _notch(s.CARD_NOTCH, s.CARD_NOTCH_Z, beside_pi).rotate(Axis.Z, -90)
    body = Pos(0, 0, -depth) * shell.hull(case, height) - hollow + prop
    return body - [
        Pos(-case.width / 2, s.CARD_Y) * card,
        cylinders(case.screws, s.SCREW_WELL, seat, -depth),
        cylinders(case.screws, s.M2_CLEAR, s.SEAM_Z, seat),
        countersinks(case.screws, s.SCREW_WELL, s.M2_CLEAR, seat),
    ]


def _notch(width: float, bottom: float, reach: float) -> Part:
    """An opening that extends to the seam, so that the printer need not bridge it."""
    return upright(rectangle((0, bottom / 2), (width, -bottom), s.PORT_CORNER), 0, reach)
