"""The two cases: the sizes in which they differ, in mm. The rest are in `sizes`."""

from dataclasses import dataclass
from typing import NamedTuple

from enclosure import sizes as s
from enclosure.sizes import XY, Guess, Screw, mirrored


class Screen(NamedTuple):
    """A display module, seen from the front. Offsets are from the centre of its board."""

    name: str
    board: XY
    board_thick: Guess
    holes: XY  # between the centres of the four mounting holes
    holes_x: float
    hole: float
    screw: Screw
    glass: XY  # at its largest
    glass_x: float
    glass_thick: Guess  # with the tape that holds it
    picture: XY  # the active area
    picture_x: Guess
    picture_y: Guess
    rear_parts: Guess  # the height of whatever is on the back

    @property
    def z(self) -> float:
        """The board's front. The glass is never clamped."""
        return -s.FACE - self.glass_thick.high - 0.2

    @property
    def rear_z(self) -> float:
        return self.z - self.board_thick.high


# Waveshare 1.5" RGB OLED module, ribbon towards the buttons. Board, holes, picture: Waveshare.
OLED = Screen(
    name="OLED",
    board=(44.5, 37.0),
    board_thick=Guess(1.0, 1.6, 1.7),
    holes=(39.5, 32.0),
    holes_x=0.0,
    hole=2.0,
    screw=s.SHORT_SCREW,
    glass=(34.3, 37.0),
    glass_x=0.0,
    glass_thick=Guess(1.4, 1.8, 2.4),
    picture=(26.86, 26.86),
    picture_x=Guess(-1.5, 0.0, 1.5),
    picture_y=Guess(0.0, 1.5, 3.0),
    rear_parts=Guess(4.8, 5.5, 7.0),
)
OLED_PLUG_WIDTH = Guess(16.0, 18.0, 20.0)  # seven pins at 2 mm, at either short edge
OLED_PLUG_REACH = Guess(5.0, 8.0, 11.0)  # past the board's edge, with the bend of its wires

# LCDwiki's 2.8" SPI module, MSP2806 (MSP2807 with touch), pins to the right. Every size, and the
# likely value of each guess, is from the maker's outline drawings V1.0, MSP2806_Size.pdf and
# MSP2807_Size.pdf, as open hardware projects quote them (Elixpo's badge has the most, in
# make_msp2807_model.py). We did not see the drawings. The ranges are ours: they allow for the
# drawings' tolerance of 0.2, and for copies by other makers.
LCD = Screen(
    name="LCD",
    board=(86.0, 50.0),
    board_thick=Guess(1.2, 1.6, 1.8),
    holes=(76.08, 44.0),
    holes_x=-1.96,  # 3.0 from the left edge
    hole=3.2,
    screw=s.M3_SCREW,
    glass=(69.6, 50.8),  # 69.2 x 50 in the drawing; a copy's frame may overhang its board
    glass_x=-2.0,  # 6.4 from the left edge
    glass_thick=Guess(2.6, 2.8, 4.2),  # 2.8 without a touch panel, 4.0 with one
    picture=(57.6, 43.2),
    picture_x=Guess(-6.4, -4.9, -3.4),  # 9.3 from the left edge
    picture_y=Guess(-1.0, 0.0, 1.0),
    rear_parts=Guess(2.0, 2.2, 3.5),
)
LCD_PINS, LCD_PINS_X = 14, 41.0  # one row, 2.0 from the right edge; VCC is at the bottom
LCD_PIN_TAILS = Guess(1.0, 1.2, 2.6)  # on the glass's side; the quotes say 1.2 or 2.4
LCD_CARD_SOCKET = Guess(26.0, 28.0, 31.0), Guess(18.0, 20.0, 22.0)  # only drawn, in the pictures
LCD_JUMPER_Z = LCD.rear_z - s.HEADER_BASE - s.JUMPER.high  # where the wires leave their sockets


@dataclass(frozen=True)
class Case:
    """One case. Every size here is our choice."""

    name: str
    board: str  # its name in hal/boards.py
    screen: Screen
    screen_y: float
    window: XY
    width: float
    length: float
    depth: float  # with the plain back
    screws: tuple[XY, ...]  # they join the two halves
    hold_pitch: float
    hold_cap: XY
    hold_flange: XY
    roll_cap: XY
    deck_width: float
    deck_screws: tuple[XY, ...]
    piezo_at: XY
    name_at: XY
    name_scale: float = 1.0

    @property
    def screen_at(self) -> XY:
        """The centre of the screen's board, which puts the picture on the centre line."""
        return -self.screen.picture_x.likely, self.screen_y

    @property
    def screen_screws(self) -> list[XY]:
        (x, y), (across, along) = self.on_screen(self.screen.holes_x), self.screen.holes
        return [(x + i * across / 2, y + j * along / 2) for j in (-1, 1) for i in (-1, 1)]

    @property
    def window_at(self) -> XY:
        return self.on_screen(self.screen.picture_x.likely, self.screen.picture_y.likely)

    @property
    def holds(self) -> list[XY]:
        return [(place * self.hold_pitch, s.HOLD_Y) for place in range(-2, 3)]

    @property
    def pi_x(self) -> float:
        """The Pi's centre. It lies by the left wall, so that its card can be reached."""
        return (s.PI_BAY - self.width) / 2

    def on_screen(self, x: float, y: float = 0) -> XY:
        """A point of the screen's board, in the case."""
        return self.screen_at[0] + x, self.screen_at[1] + y


def dice_pitch(screen: Screen) -> float:
    """From centre to centre of the dice in the game's picture."""
    return screen.picture[0] * (1 + s.DICE_GAP) / 5


SMALL = Case(
    name="small",
    board="yotbox",
    screen=OLED,
    screen_y=97.0,
    window=(30.8, 30.8),
    width=s.PI_BAY,
    length=123.0,
    depth=s.PI_DEPTH,
    screws=tuple(mirrored((29.0, 41.0), (28.5, 113.0))),
    hold_pitch=12.5,
    hold_cap=(10.0, 10.0),
    hold_flange=(11.8, 12.6),
    roll_cap=(42.0, 16.0),
    deck_width=64.0,
    deck_screws=tuple(mirrored((27.5, 53.0), (28.6, 77.5))),
    piezo_at=(20.5, 20.0),
    name_at=(-10.0, 20.0),
)
LARGE = Case(
    name="large",
    board="yotbox-large",
    screen=LCD,
    screen_y=100.5,
    window=(62.6, 48.2),
    width=102.0,
    length=137.0,
    # The LCD's jumpers stand over the floor's chamfer, which takes up the last 1.2.
    depth=max(s.PI_DEPTH, -LCD_JUMPER_Z + s.JUMPER_BEND.high + 1.2 + s.FLOOR),
    screws=tuple(mirrored((43.0, 41.0), (41.0, 129.5))),
    hold_pitch=dice_pitch(LCD),
    hold_cap=(9.5, 9.5),
    hold_flange=(11.0, 12.1),
    roll_cap=(56.0, 16.0),  # as wide as the row of holds
    deck_width=73.0,
    deck_screws=tuple(mirrored((33.0, 53.0), (33.0, 69.0))),
    piezo_at=(28.0, 19.5),
    name_at=(-9.5, 19.5),
    name_scale=1.3,
)
CASES = (SMALL, LARGE)
