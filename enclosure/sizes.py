"""The sizes that both cases share, in mm, each with its source. The others are in `cases`.

Seen from the front, x runs right from the centre line, y up from the bottom edge, and z out of
the face, so everything inside has a negative z. No part was measured: a `Guess` marks a size
that no drawing confirms, and the checks hold for the whole of its range.
"""

from typing import NamedTuple

XY = tuple[float, float]


class Guess(NamedTuple):
    """An unconfirmed size, as a range."""

    low: float
    likely: float
    high: float

    @property
    def ends(self) -> tuple[float, float]:
        return self.low, self.high


def mirrored(*points: XY) -> list[XY]:
    return [(side * x, y) for x, y in points for side in (-1, 1)]


# Print tolerances, chosen for a 0.4 nozzle and 0.2 layers. The test piece checks the first two.
CAP_PLAY = 0.25  # between a cap and its hole, on each side
CAP_FITS = {"looser": -0.1, "tighter": 0.1}  # spare sets of caps grow by this, on each side
PILOT = 1.7  # the hole in which an M2 screw cuts its thread
CLEARANCE = 0.2  # around a part that is pushed into a pocket, on each side
MIN_WALL = 1.6  # four perimeters
ENGRAVING_DEPTH = 0.6  # the depth of pips, letters and lines
OVERHANG_SLOPE = 1.2  # rise over run of a face that overhangs: 50 degrees needs no support


class Screw(NamedTuple):
    diameter: float
    length: float
    head: float
    head_height: float
    pilot: float  # the hole in which it cuts its thread

    @property
    def boss(self) -> float:
        """The diameter of a post that takes it."""
        return self.pilot + 2 * MIN_WALL + 0.1


# Screws: the long one is countersunk (ISO 7046), the others have pan heads (ISO 7045).
SHORT_SCREW = Screw(2.0, 4.0, 4.0, 1.6, PILOT)
LONG_SCREW = Screw(2.0, 8.0, 4.0, 0.0, PILOT)
M3_SCREW = Screw(3.0, 6.0, 5.6, 2.4, PILOT + 0.9)
M2_CLEAR = 2.4
M25_HEAD, M25_HEAD_HEIGHT = 5.0, 2.1

# The shell: our choices.
CORNER = 9.5
WALL, FACE, FLOOR = 2.0, 2.4, 2.0
EDGE, EDGE_ROUND, EDGE_INSIDE = 3.4, 7.0, 2.6  # outer chamfer, its fillet, inner chamfer
SEAM_Z, SEAM_GROOVE = -18.0, 0.4
COLUMN = 6.0  # diameter of the front's posts for the case screws
SCREW_WELL = LONG_SCREW.head + 0.6  # diameter of the back's counterbores for them
CASE_SCREW_Z = SEAM_Z - 3.0  # the top of a case screw's head
TAB_WIDTH, TAB_THICK, TAB_REACH = 8.0, 2.0, 2.5  # the tabs that line the halves up
SIDE_TAB_Y = 62.0
WINDOW_CORNER, BEVEL = 1.0, 1.8

# The game centres its dice on five equal columns, with this fraction of its width between them.
# checks/dice.py measures the result in a frame of the game.
DICE_GAP = 2 / 170.7


class TactileSwitch(NamedTuple):
    body: float
    body_height: float
    plunger: float
    height: Guess
    legs: XY  # between the legs' centres; the two of a row are joined inside


# Bodies and legs: KiCad's footprints. Heights: as sold, with a usual tolerance.
HOLD_SWITCH = TactileSwitch(6.0, 4.0, 3.5, Guess(4.8, 5.0, 5.2), (6.5, 4.5))
ROLL_SWITCH = TactileSwitch(12.0, 4.0, 3.8, Guess(7.1, 7.3, 7.5), (12.5, 5.0))
ROLL_PEGS = Guess(8.8, 9.0, 9.2)  # between the two pegs that some makers put under the body
TRAVEL = Guess(0.15, 0.25, 0.5)
LEG_LENGTH = Guess(3.0, 3.5, 4.0)
LEG_WIDTH = Guess(0.7, 1.0, 1.6)  # with its kink

# Caps and the deck that carries the switches: our choices.
HOLD_Y, HOLD_CORNER = 67.0, 2.2
ROLL_AT = (0.0, 47.5)
ROLL_CORNER, ROLL_LIP = 6.0, 1.3  # the lip is how far its flange reaches past the cap
CAP_PROUD, CAP_ROUND = 2.6, 1.0
CAP_SLACK = 0.3  # between a cap held against the face and its plunger
SWITCH_Z = -FACE - MIN_WALL - CAP_SLACK - max(HOLD_SWITCH.height.likely, ROLL_SWITCH.height.likely)
DECK_TOP, DECK_BOTTOM = SWITCH_Z + 2.4, SWITCH_Z - MIN_WALL  # its floor is as thick as a board
DECK_RIM = 3.4  # the plastic round a switch or a screw
LEG_HOLE = 2.4
PROP_THICK, PROP_GAP = 3.0, 0.2  # the back's rib behind the deck

# Piezo: TDK PS1240. Its cup and the holes, which are the five pips of a die, are our choices.
PIEZO, PIEZO_HEIGHT, PIEZO_PINS = 12.2, 6.5, 5.0
PIEZO_TAILS = Guess(4.0, 5.0, 7.0)  # trimmed pins with wires on
PIEZO_CUP = 2.4  # it ends above a piezo that stands on the circuit board
SOUND_HOLE, SOUND_PITCH, SOUND_DIE, SOUND_TILT = 2.2, 3.0, 12.6, -14.0

# The circuit board, which lies where the deck's floor does. The socket's height is its maker's,
# the right-angle header is KiCad's footprint, and the rest are our choices.
SOCKET_HEIGHT = 8.5
ANGLED_BASE = (1.5, 4.04)  # from the header's holes to the two sides of its plastic
SOLDER_TAILS = Guess(1.0, 1.6, 2.5)  # of the socket and the header
SCREEN_HEADER_END = (-8.8, 57.5)  # its last pin, beside ROLL's legs
BOARD_PLAY, BOARD_CORNER, BOARD_HOLE = 0.4, 1.0, 2.2
PIEZO_LAND = 7.5  # from the piezo's centre to the board's edge

# Engraving: our choices.
LINE = 0.8
PIP, PIP_PITCH = 1.8, 2.4
NAME_HEIGHT, NAME_STROKE = 5.6, 1.2
FRAME_INSET, FRAME_CORNER, FRAME_GAP = 7.6, 4.0, 2.4  # from the case's edge; the gap is by ROLL
ROLL_HEIGHT, ROLL_STROKE = 5.6, 1.4
WARNING_HEIGHT, WARNING_PITCH, WARNING_Y = 4.0, 7.0, 92.0  # on the battery back

# Raspberry Pi Zero 2 W, chips to the front, card to the left: KiCad and NopSCADlib.
# For the Pi and the PiSugar, x runs from the middle of their boards.
PI_BOARD, PI_THICK, PI_CORNER, PI_HOLES, PI_HOLE = (65.0, 30.0), 1.4, 3.0, (58.0, 23.0), 2.75
HDMI_X, USB_X, POWER_X = (x - PI_BOARD[0] / 2 for x in (12.4, 41.4, 54.0))
USB_WIDTH, USB_OVERHANG, CARD_FROM_PORTS = 8.0, 2.0, 16.7
# PiSugar's model of a Pi Zero.
USB_HEIGHT, HDMI_WIDTH, PI_PARTS, CAMERA_OVERHANG, SOCKET_DEPTH = 2.8, 11.4, 3.4, 0.9, 7.5
PIN_PITCH, HEADER, HEADER_BASE = 2.54, (50.8, 5.08), 2.54  # 2 x 20 pins
CARD_WIDTH, CARD_LENGTH, CARD_THICK = 11.0, 15.0, 1.0  # microSD
CARD_OVERHANG = Guess(1.0, 2.3, 4.0)
HEADER_TAILS = Guess(1.0, 1.6, 2.2)
JUMPER = Guess(12.0, 14.0, 14.6)  # a jumper wire's socket
JUMPER_BEND = Guess(2.5, 3.0, 3.8)
POWER_PLUG_WIDTH, POWER_PLUG_THICK = Guess(9.5, 10.6, 12.0), Guess(6.0, 7.0, 8.0)
# Our choices.
PI_BAY = 74.0  # the width that the Pi takes, with a wall at each end
PI_EDGE = WALL + USB_OVERHANG + 0.2
PI_Y = PI_EDGE + PI_BOARD[1] / 2
# The Pi lies low enough for upright jumpers, and for the circuit board's socket.
PI_TOP = -HEADER_BASE + min(
    -FACE - 0.2 - JUMPER_BEND.high - JUMPER.high, DECK_BOTTOM - SOCKET_HEIGHT - 0.1
)
PI_BOTTOM = PI_TOP - PI_THICK
PI_SCREWS = mirrored(*((PI_HOLES[0] / 2, PI_Y + s * PI_HOLES[1] / 2) for s in (-1, 1)))
HEADER_Y = PI_Y + PI_HOLES[1] / 2
CARD_Y, POWER_Z = PI_EDGE + CARD_FROM_PORTS, PI_TOP + USB_HEIGHT / 2
CARD_NOTCH, CARD_NOTCH_Z = 15.0, PI_BOTTOM - 0.6  # room for tweezers
# Three tabs (fingers) of the front hold the board down: one between the sockets, two by screws.
FINGER_X, FINGER_REACH, SIDE_FINGER = -5.0, 2.0, 3.4
FINGER_Y, FINGERS_APART = HEADER_Y - 0.5, PI_HOLES[0] + M25_HEAD + CLEARANCE
PORT_PLAY, PORT_CORNER = 0.25, 1.5
PI_DEPTH = -PI_BOTTOM + HEADER_TAILS.high + 0.4 + FLOOR

# PiSugar 3, under the Pi: its maker's CAD model. The cell and the lamps are not in it.
SUGAR_TOP = PI_BOTTOM - 1.5  # its nuts hold it off the Pi
SUGAR_BOTTOM = SUGAR_TOP - 1.1
SUGAR_PARTS, SUGAR_NUT = 2.8, 5.6
CHARGE_X = 53.1 - PI_BOARD[0] / 2
SUGAR_BUTTONS_X = [x - PI_BOARD[0] / 2 for x in (10.5, 43.1)]  # the first is the power button
CHARGE_Z, SUGAR_BUTTON_Z = SUGAR_BOTTOM - 1.4, SUGAR_BOTTOM - 0.8
CHARGE_WIDTH, CHARGE_OVERHANG = 9.0, 0.4
SUGAR_BUTTON, SUGAR_BUTTON_OVERHANG = (2.0, 1.0), 0.3
CHARGE_PLUG = (12.35, 6.5)  # the most that the USB-C standard allows
LAMPS_X = Guess(-17.0, -14.4, -12.0)  # the charge lamps, which glow through a slot
# In the maker's photograph the cell is marked 903052: 9 x 30 x 52, before its wrapping and magnet.
CELL_LENGTH, CELL_WIDTH = Guess(50.0, 54.0, 60.0), Guess(29.0, 30.0, 30.4)
CELL_THICK = Guess(8.0, 10.0, 11.0)
# Our choices. A key is a plunger that presses one of the PiSugar's buttons through the wall.
KEY, KEY_FLANGE, KEY_PROUD = (3.4, 3.2), 5.6, 1.4
KEY_Z = SUGAR_BOTTOM - 0.3 - KEY[1] / 2  # below the board's edge, which would block it
CRADLE = (5.0, 8.0)  # how far the cradle reaches along the board from each corner
LAMP_SLOT = (8.0, 1.6)
VENT, VENT_PITCH = 1.6, 3.4  # too narrow for a coin or a key
CELL_VENTS, CELL_VENT_LENGTH = 15, 20.0  # in the floor
CHARGER_VENTS_X = [x + n * VENT_PITCH for x in (0, CHARGE_X) for n in (-1, 0, 1)]  # in the wall
CHARGER_VENT_LENGTH = 9.0
CELL_GAP = 1.2  # above the floor, so that the cell clears the chamfer along the wall
BATTERY_DEPTH = -SUGAR_BOTTOM + SUGAR_PARTS + CELL_THICK.high + CELL_GAP + FLOOR

# Room kept free for wires, past the deck and behind it: our choices.
WIRE_DROP, WIRE_LAYER = 3.0, 5.0
