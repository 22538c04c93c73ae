"""The front, which carries the screen, the caps, and the circuit board or the deck."""

from build123d import Part, Pos, Sketch, loft

from enclosure import engraving, shell
from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.shapes import cylinders, discs, grown, rectangle, slab, turned_over


def front(case: Case) -> Part:
    screen = case.screen
    body = turned_over(shell.hull(case, -s.SEAM_Z) - shell.hollow(case, -s.SEAM_Z, s.FACE))
    piezo_cup = discs([case.piezo_at], s.PIEZO + 2 * (s.CLEARANCE + s.MIN_WALL) + 0.1)
    piezo_cup -= discs([case.piezo_at], s.PIEZO + 2 * s.CLEARANCE)
    fittings = [
        cylinders(case.screen_screws, screen.screw.boss, -s.FACE, screen.z),
        cylinders(case.deck_screws, s.COLUMN, -s.FACE, s.SWITCH_Z),
        cylinders(case.screws, s.COLUMN, -s.FACE, s.SEAM_Z),
        slab(piezo_cup, -s.FACE, -s.FACE - s.PIEZO_CUP),
        *_tabs(case),
        *_fingers(case),
    ]
    return (body + fittings) - [
        window(case),
        slab(_cap_holes(case) + engraving.sound_holes(case), 0, -s.FACE),
        cylinders(case.screen_screws, screen.screw.pilot, -s.MIN_WALL, screen.z),
        cylinders(case.deck_screws, s.PILOT, -s.FACE, s.SWITCH_Z),
        cylinders(case.screws, s.PILOT, s.SEAM_Z + s.LONG_SCREW.length, s.SEAM_Z),
        artwork(case),
    ]


def artwork(case: Case) -> Part:
    drawing = engraving.links(case) + engraving.name(case) + engraving.sound_die(case)
    return slab(drawing, 0, -s.ENGRAVING_DEPTH)


def window(case: Case) -> Part:
    size, flare = case.window, s.BEVEL / s.OVERHANG_SLOPE
    opening = rectangle(case.window_at, size, s.WINDOW_CORNER)
    mouth = rectangle(case.window_at, grown(size, flare), s.WINDOW_CORNER + flare)
    return loft([Pos(0, 0, -s.BEVEL) * opening, mouth]) + slab(opening, -s.BEVEL, -s.FACE)


def fit_test_piece(case: Case, whole: Part) -> Part:
    """A quick test print: only the window, the screen's bosses and the hold buttons' holes."""
    holes, margin = case.screen.holes, case.screen.screw.boss
    screen = rectangle(case.on_screen(case.screen.holes_x), grown(holes, margin), 2)
    low, high = s.HOLD_Y - case.hold_flange[1] / 2 - 1, case.window_at[1] - case.window[1] / 2
    buttons = rectangle((0, (low + high) / 2), (case.deck_width, high - low), 2)
    columns = cylinders(case.screws, s.COLUMN + s.CLEARANCE, -s.FACE, case.screen.z)
    return Part() + (whole & (slab(screen + buttons, 0, case.screen.z) - columns))


def _cap_holes(case: Case) -> Sketch:
    hold, corner = grown(case.hold_cap, s.CAP_PLAY), s.HOLD_CORNER + s.CAP_PLAY
    roll = rectangle(s.ROLL_AT, grown(case.roll_cap, s.CAP_PLAY), s.ROLL_CORNER + s.CAP_PLAY)
    return roll + [rectangle(at, hold, corner) for at in case.holds]


def _tabs(case: Case) -> list[Part]:
    """Alignment tabs, which slide inside the back."""
    sides = rectangle((0, s.SIDE_TAB_Y), (case.width, s.TAB_WIDTH))
    top = rectangle((0, case.length), (s.TAB_WIDTH, s.TAB_WIDTH * 2))
    inner = shell.outline(case, s.WALL + s.CLEARANCE + s.TAB_THICK)
    return _ribs(case, sides + top - inner, s.SEAM_Z - s.TAB_REACH)


def _fingers(case: Case) -> list[Part]:
    """Long tabs that hold the Pi down where it has no screws: on a battery or the circuit board."""
    sides = rectangle((0, s.FINGER_Y), (case.width, s.SIDE_FINGER))
    sides -= rectangle((case.pi_x, s.HEADER_Y), (s.FINGERS_APART, s.PI_BAY))
    bottom = rectangle((case.pi_x + s.FINGER_X, 0), (s.TAB_WIDTH, 2 * (s.PI_EDGE + s.FINGER_REACH)))
    return _ribs(case, sides + bottom, s.PI_TOP + s.CLEARANCE)


def _ribs(case: Case, strips: Sketch, tip: float) -> list[Part]:
    roots = turned_over(shell.hollow(case, -s.SEAM_Z, s.FACE)) & slab(strips, 0, s.SEAM_Z)
    tips = Sketch() + (strips & shell.outline(case, s.WALL + s.CLEARANCE))
    return [Part() + roots, slab(tips, s.SEAM_Z, tip)]
