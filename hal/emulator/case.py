"""The case in the window: upright, or with ROLL at the side to fill a wide window."""

from collections.abc import Collection

from pygame import FRect

from hal.boards import Resolution
from hal.buttons.mapping import BUTTONS, LABELS
from hal.emulator.body import (
    AMBER,
    DESK,
    GLASS,
    IVORY,
    MARGIN,
    NAVY,
    SHADOW,
    TRAVEL,
    Body,
    draw_cap,
    draw_legend,
)
from hal.emulator.legends import Legends
from hal.emulator.pen import Pen, around

EDGE, LINE, LABEL_INK = (18, 26, 52), (68, 84, 132), (170, 182, 216)
WALL, BEZEL = 13, 6
SIDE = 92  # the width that a wide case adds
NAME = "y o t b o x"


class _Case(Body):
    """Each hold button is under its own fifth of the picture."""

    background = DESK
    shell: FRect

    def __init__(self, panel: Resolution, top_border: float) -> None:
        super().__init__(panel)
        self.picture.topleft = MARGIN + WALL + BEZEL, MARGIN + top_border + BEZEL
        pitch, middle = (self.picture.w + 2) / LABELS, self.picture.bottom + BEZEL + 18
        for place, name in enumerate(list(BUTTONS)[:LABELS]):
            x = self.picture.left - 1 + pitch * (place + 0.5)
            self.switches[name] = around((x, middle), 24, 26)

    def draw(self, pen: Pen, legends: Legends) -> None:
        pen.fill(self.shell.move(0, 5).inflate(2, 0), SHADOW, 19)
        pen.fill(self.shell.move(0, 3), EDGE, 18)
        pen.fill(self.shell, NAVY, 18)
        glass = self.picture.inflate(2 * BEZEL, 2 * BEZEL)
        for name, cap in self.switches.items():
            if name != "roll":
                pen.fill(FRect(cap.centerx - 1, glass.bottom, 2, 8), LINE)
            pen.fill(FRect(cap.x, cap.y + TRAVEL, cap.w, cap.h - TRAVEL), EDGE, cap.h)
        pen.fill(glass.inflate(2, 2), LINE, 7)
        pen.fill(glass, GLASS, 6)

    def draw_switches(self, pen: Pen, down: Collection[str]) -> None:
        for name, cap in self.switches.items():
            if name == "roll":
                pen.text("ROLL", draw_cap(pen, cap, AMBER, name in down), 20, NAVY)
            else:
                pen.text(name[-1], draw_cap(pen, cap, IVORY, name in down), 14, NAVY)


class UprightCase(_Case):
    def __init__(self, panel: Resolution) -> None:
        super().__init__(panel, top_border=17)
        roll = around((self.picture.centerx, self.switches["hold1"].bottom + 20), 84, 30)
        self.switches["roll"] = roll
        width = self.picture.w + 2 * (WALL + BEZEL)
        self.shell = FRect(MARGIN, MARGIN, width, roll.bottom + 10 - MARGIN)
        self.size = self.shell.right + MARGIN, self.shell.bottom + 26

    def draw(self, pen: Pen, legends: Legends) -> None:
        super().draw(pen, legends)
        pen.text(NAME, (self.shell.centerx, self.shell.top + 9), 11, AMBER[0])
        draw_legend(pen, legends.lines(), self.shell)


class WideCase(_Case):
    def __init__(self, panel: Resolution) -> None:
        super().__init__(panel, top_border=10)
        bottom = self.switches["hold1"].bottom
        width = self.picture.w + 2 * (WALL + BEZEL) + SIDE
        self.shell = FRect(MARGIN, MARGIN, width, bottom + 7 - MARGIN)
        self.switches["roll"] = FRect(self.shell.right - WALL - 78, bottom - 30, 78, 30)
        self.size = self.shell.right + MARGIN, self.shell.bottom + MARGIN + 3

    def draw(self, pen: Pen, legends: Legends) -> None:
        super().draw(pen, legends)
        roll, top = self.switches["roll"], self.picture.top - 3
        pen.text(NAME, (roll.centerx, top), 16, AMBER[0])
        pitch = min(12, (roll.top - top - 12) / len(legends.keys))
        first = (top + 4 + roll.top - pitch * (len(legends.keys) - 1)) / 2
        for row, (key, action) in enumerate(legends.keys):
            y = first + pitch * row
            pen.text(key, (roll.centerx - 8, y), 8.5, IVORY[0], "midright", widest=32)
            pen.text(action, (roll.centerx - 3, y), 8.5, LABEL_INK, "midleft", widest=50)
