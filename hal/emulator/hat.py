"""A HAT in the window: its circuit board, with the switches on each side of the panel."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect

from hal.boards import Board
from hal.display.text import Colour
from hal.emulator.body import (
    AMBER,
    DESK,
    GLASS,
    IVORY,
    MARGIN,
    SHADOW,
    Body,
    draw_cap,
    draw_legend,
)
from hal.emulator.legends import Legends
from hal.emulator.pen import Pen, Point, around

SILK, GOLD, TIN, STEEL = (240, 243, 248), (214, 178, 98), (192, 198, 206), (128, 135, 146)
KNOB, KNOB_TOP = (20, 21, 25), (58, 61, 70)
WING = 86  # the board's width on each side of the picture
LEFT, RIGHT = -1, 1
REACH = 22  # from the middle of the stick to the middle of an arrow
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class HatKey(NamedTuple):
    switch: str
    printed: str  # its name on the circuit board
    wing: int  # LEFT or RIGHT
    offset: Point  # from the middle of the wing


class HatStyle(NamedTuple):
    colour: Colour
    edge: Colour
    keys: tuple[HatKey, ...]


WAVESHARE = HatStyle(
    (20, 78, 150),
    (12, 48, 98),
    (
        HatKey("roll", "KEY1", RIGHT, (-12, -31)),
        HatKey("enter", "KEY2", RIGHT, (-12, 0)),
        HatKey("menu", "KEY3", RIGHT, (-12, 31)),
    ),
)
ADAFRUIT = HatStyle(
    (36, 38, 46),
    (16, 17, 21),
    (HatKey("menu", "A", RIGHT, (-16, 18)), HatKey("roll", "B", RIGHT, (-4, -18))),
)
PIMORONI = ADAFRUIT._replace(
    keys=(
        HatKey("left", "A", LEFT, (-16, -30)),
        HatKey("right", "B", LEFT, (-16, 30)),
        HatKey("press", "X", RIGHT, (-14, -30)),
        HatKey("roll", "Y", RIGHT, (-14, 30)),
    )
)


class Hat(Body):
    """The circuit board and its keys. A switch that the board leaves out is not drawn."""

    background = DESK

    def __init__(self, board: Board, style: HatStyle) -> None:
        super().__init__(board.panel.size)
        self._name = board.name
        self._style = style
        width, height = self.picture.w + 2 * WING, max(self.picture.h + 34, 142)
        self._board = FRect(MARGIN, MARGIN, width, height)
        self.picture.center = self._board.center
        self.size = self._board.right + MARGIN, self._board.bottom + 26
        self._keys = {key.switch: key for key in style.keys if key.switch in board.switches}
        for name, _, wing, (across, down) in self._keys.values():
            x = self._board.centerx + wing * (width - WING) / 2
            self.switches[name] = around((x + across, self._board.centery + down), 24, 26)

    def draw(self, pen: Pen, legends: Legends) -> None:
        board, style = self._board, self._style
        pen.fill(board.move(0, 5).inflate(2, 0), SHADOW, 14)
        pen.fill(board.move(0, 2.5), style.edge, 13)
        pen.fill(board, style.colour, 13)
        holes = board.inflate(-26, -26)
        for hole in (holes.topleft, holes.topright, holes.bottomleft, holes.bottomright):
            pen.disc(hole, 8, GOLD)
            pen.disc(hole, 4.8, SHADOW)
        border = self.picture.top - board.top  # less on a square panel, which covers a row of pins
        for y in (8, 18) if border > 30 else (6,):
            for pin in range(20):
                centre = board.centerx + (pin - 9.5) * 11, board.top + y
                pen.disc(centre, 3, STEEL)
                pen.disc(centre, 1.8, TIN)
        pen.fill(self.picture.inflate(11, 11), STEEL, 2.5)
        pen.fill(self.picture.inflate(9, 9), GLASS, 1.5)
        pen.text(self._name, (board.centerx, board.bottom - (border - 5) / 2), 9, SILK)
        for name, key in self._keys.items():
            area = self.switches[name]
            pen.fill(area.inflate(2, 0).move(0, 0.5), STEEL, 4)
            pen.fill(area.inflate(0, -2).move(0, 0.5), TIN, 3)
            pen.text(key.printed, (area.right + 5, area.centery - 4), 7, TIN, "midleft")
            below = area.right + 5, area.centery + 4
            pen.text(legends.switches[name], below, 11, SILK, "midleft", widest=34)
        how = legends.arrow_keys if style is PIMORONI else legends.stick
        draw_legend(pen, legends.lines(how), board)

    def draw_switches(self, pen: Pen, down: Collection[str]) -> None:
        for name in self._keys:
            cap = self.switches[name].inflate(-4, -4)
            draw_cap(pen, cap, AMBER if name == "roll" else IVORY, name in down)


class ButtonHat(Hat):
    """A button at each corner of the panel, three of which do a stick's work."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, PIMORONI)


class StickHat(Hat):
    def __init__(self, board: Board) -> None:
        super().__init__(board, WAVESHARE if "enter" in board.switches else ADAFRUIT)
        self._ways = {name: way for name, way in DIRECTIONS.items() if name in board.switches}
        x, y = self._board.left + WING / 2 - 2, self._board.centery
        self.switches["press"] = around((x, y), REACH, REACH)
        for name, (dx, dy) in self._ways.items():
            self.switches[name] = around((x + dx * REACH, y + dy * REACH), REACH, REACH)

    def draw(self, pen: Pen, legends: Legends) -> None:
        super().draw(pen, legends)
        stick = self.switches["press"]
        pen.fill(stick.inflate(7, 7), STEEL, 4)
        pen.fill(stick.inflate(5, 5), TIN, 3)
        pen.disc(stick.center, 11, STEEL)

    def draw_switches(self, pen: Pen, down: Collection[str]) -> None:
        super().draw_switches(pen, down)
        x, y = self.switches["press"].center
        for name, (dx, dy) in self._ways.items():
            ax, ay = self.switches[name].center
            tip, base = (ax + 5 * dx, ay + 5 * dy), (ax - 2 * dx, ay - 2 * dy)
            wings = [(base[0] + side * dy, base[1] + side * dx) for side in (-5.5, 5.5)]
            pen.polygon([tip, *wings], AMBER[0] if name in down else SILK)
            if name in down:
                x, y = x + 4 * dx, y + 4 * dy
        pen.disc((x, y), 9.5, KNOB)
        pen.disc((x, y), 6.5, AMBER[0] if "press" in down else KNOB_TOP)


def hat_of(board: Board) -> Hat:
    fits_buttons = board.switches.keys() <= {key.switch for key in PIMORONI.keys}
    return ButtonHat(board) if fits_buttons else StickHat(board)
