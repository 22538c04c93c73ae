"""The front, which carries the screen, the caps, the deck and the piezo."""

from build123d import Part, Pos, Sketch, loft

from enclosure import engraving, shell
from enclosure import sizes as s
from enclosure.shapes import cylinders, discs, grown, rectangle, slab, turned_over


def front() -> Part:
    body = turned_over(shell.hull(-s.SEAM_Z) - shell.hollow(-s.SEAM_Z, s.FACE))
    piezo_cup = discs([s.PIEZO_AT], s.PIEZO + 2 * (s.CLEARANCE + s.MIN_WALL) + 0.1)
    piezo_cup -= discs([s.PIEZO_AT], s.PIEZO + 2 * s.CLEARANCE)
    fittings = [
        cylinders(s.OLED_SCREWS, s.BOSS, -s.FACE, s.OLED_Z),
        cylinders(s.DECK_SCREWS, s.COLUMN, -s.FACE, s.DECK_TOP),
        cylinders(s.CASE_SCREWS, s.COLUMN, -s.FACE, s.SEAM_Z),
        slab(piezo_cup, -s.FACE, -s.FACE - s.PIEZO_CUP),
        *_tabs(),
        *_fingers(),
    ]
    return (body + fittings) - [
        window(),
        slab(_cap_holes() + engraving.sound_holes(), 0, -s.FACE),
        cylinders(s.OLED_SCREWS, s.PILOT, -s.MIN_WALL, s.OLED_Z),
        cylinders(s.DECK_SCREWS, s.PILOT, -s.FACE, s.DECK_TOP),
        cylinders(s.CASE_SCREWS, s.PILOT, s.SEAM_Z + s.LONG_SCREW, s.SEAM_Z),
        artwork(),
    ]


def artwork() -> Part:
    return slab(
        engraving.guide_lines() + engraving.name() + engraving.sound_die(), 0, -s.ENGRAVING_DEPTH
    )


def window() -> Part:
    size, flare = (s.WINDOW, s.WINDOW), s.BEVEL / s.OVERHANG_SLOPE
    opening = rectangle(s.WINDOW_AT, size, s.WINDOW_CORNER)
    mouth = rectangle(s.WINDOW_AT, grown(size, flare), s.WINDOW_CORNER + flare)
    return loft([Pos(0, 0, -s.BEVEL) * opening, mouth]) + slab(opening, -s.BEVEL, -s.FACE)


def fit_test_piece(whole: Part) -> Part:
    """A quick test print: only the window, the screen's bosses and the hold buttons' holes."""
    screen = rectangle((0, s.OLED_Y), grown(s.OLED_BOARD, 2.5), 2)
    low, high = s.HOLD_Y - s.HOLD_FLANGE[1] / 2 - 1, s.WINDOW_AT[1] - s.WINDOW / 2
    buttons = rectangle((0, (low + high) / 2), (s.DECK_WIDTH, high - low), 2)
    return Part() + (whole & slab(screen + buttons, 0, s.OLED_Z))


def _cap_holes() -> Sketch:
    hold, corner = grown(s.HOLD_CAP, s.CAP_PLAY), s.HOLD_CORNER + s.CAP_PLAY
    roll = rectangle(s.ROLL_AT, grown(s.ROLL_CAP, s.CAP_PLAY), s.ROLL_CORNER + s.CAP_PLAY)
    return roll + [rectangle(at, hold, corner) for at in s.HOLDS]


def _tabs() -> list[Part]:
    """Alignment tabs, which slide inside the back."""
    sides = rectangle((0, s.SIDE_TAB_Y), (s.WIDTH, s.TAB_WIDTH))
    top = rectangle((0, s.LENGTH), (s.TAB_WIDTH, s.TAB_WIDTH * 2))
    return _ribs(
        sides + top - shell.outline(s.WALL + s.CLEARANCE + s.TAB_THICK), s.SEAM_Z - s.TAB_REACH
    )


def _fingers() -> list[Part]:
    """Long tabs that hold the Pi down in the battery back, which has no screw posts."""
    sides = rectangle((0, s.HEADER_Y - 0.5), (s.WIDTH, s.SIDE_FINGER))
    sides -= rectangle((0, s.HEADER_Y), (s.PI_HOLES[0] + s.M25_HEAD + s.CLEARANCE, s.WIDTH))
    bottom = rectangle((s.FINGER_X, 0), (s.TAB_WIDTH, 2 * (s.PI_EDGE + s.FINGER_REACH)))
    return _ribs(sides + bottom, s.PI_TOP + s.CLEARANCE)


def _ribs(strips: Sketch, tip: float) -> list[Part]:
    roots = turned_over(shell.hollow(-s.SEAM_Z, s.FACE)) & slab(strips, 0, s.SEAM_Z)
    tips = Sketch() + (strips & shell.outline(s.WALL + s.CLEARANCE))
    return [Part() + roots, slab(tips, s.SEAM_Z, tip)]
