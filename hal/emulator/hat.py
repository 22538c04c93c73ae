"""A HAT in the window: its circuit board, with the stick left of the panel and the keys right."""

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
from hal.emulator.pen import Pen, Point, around

SILK, GOLD, TIN, STEEL = (240, 243, 248), (214, 178, 98), (192, 198, 206), (128, 135, 146)
KNOB, KNOB_TOP = (20, 21, 25), (58, 61, 70)
WING = 86  # the board's width on each side of the picture
REACH = 22  # from the middle of the stick to the middle of an arrow
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
ACTIONS = {"roll": "ROLL", "enter": "Score", "menu": "Menu"}
LEGEND = (
    "Arrows move the stick    Tab presses it    Space ROLL    Enter score    Esc menu",
    "1-5 hold    A-M pick a box    Z back or bonus    ? hint    F11 full screen",
)


class HatStyle(NamedTuple):
    colour: Colour
    edge: Colour
    keys: dict[str, tuple[str, Point]]  # by switch: its printed name, and its offset on the wing


WAVESHARE = HatStyle(
    (20, 78, 150),
    (12, 48, 98),
    {"roll": ("KEY1", (-12, -31)), "enter": ("KEY2", (-12, 0)), "menu": ("KEY3", (-12, 31))},
)
ADAFRUIT = HatStyle(
    (36, 38, 46), (16, 17, 21), {"menu": ("A", (-16, 18)), "roll": ("B", (-4, -18))}
)


class Hat(Body):
    background = DESK

    def __init__(self, board: Board) -> None:
        super().__init__(board.panel.size)
        self._name = board.name
        self._style = WAVESHARE if "enter" in board.switches else ADAFRUIT
        width, height = self.picture.w + 2 * WING, max(self.picture.h + 34, 142)
        self._board = FRect(MARGIN, MARGIN, width, height)
        self.picture.center = self._board.center
        self.size = self._board.right + MARGIN, self._board.bottom + 26
        x, y = self._board.left + WING / 2 - 2, self._board.centery
        self.switches["press"] = around((x, y), REACH, REACH)
        for name, (dx, dy) in DIRECTIONS.items():
            self.switches[name] = around((x + dx * REACH, y + dy * REACH), REACH, REACH)
        x = self._board.right - WING / 2
        for name, (_, (across, down)) in self._style.keys.items():
            self.switches[name] = around((x + across, y + down), 24, 26)

    def draw(self, pen: Pen) -> None:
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
        stick = self.switches["press"]
        pen.fill(stick.inflate(7, 7), STEEL, 4)
        pen.fill(stick.inflate(5, 5), TIN, 3)
        pen.disc(stick.center, 11, STEEL)
        for name, (printed, _) in style.keys.items():
            key = self.switches[name]
            pen.fill(key.inflate(2, 0).move(0, 0.5), STEEL, 4)
            pen.fill(key.inflate(0, -2).move(0, 0.5), TIN, 3)
            pen.text(printed, (key.right + 5, key.centery - 4), 7, TIN, "midleft")
            pen.text(ACTIONS[name], (key.right + 5, key.centery + 4), 11, SILK, "midleft")
        draw_legend(pen, LEGEND, board)

    def draw_switches(self, pen: Pen, down: Collection[str]) -> None:
        x, y = self.switches["press"].center
        for name, (dx, dy) in DIRECTIONS.items():
            ax, ay = self.switches[name].center
            tip, base = (ax + 5 * dx, ay + 5 * dy), (ax - 2 * dx, ay - 2 * dy)
            wings = [(base[0] + side * dy, base[1] + side * dx) for side in (-5.5, 5.5)]
            pen.polygon([tip, *wings], AMBER[0] if name in down else SILK)
            if name in down:
                x, y = x + 4 * dx, y + 4 * dy
        pen.disc((x, y), 9.5, KNOB)
        pen.disc((x, y), 6.5, AMBER[0] if "press" in down else KNOB_TOP)
        for name in self._style.keys:
            cap = self.switches[name].inflate(-4, -4)
            draw_cap(pen, cap, AMBER if name == "roll" else IVORY, name in down)
