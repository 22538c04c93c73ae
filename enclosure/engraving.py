"""Engravings on the face, the caps and the back. Letters are strokes, and need no font."""

from collections.abc import Sequence
from itertools import pairwise

from build123d import Edge, Face, Pos, Rot, Sketch, Wire

from enclosure import sizes as s
from enclosure.cases import Case, dice_pitch
from enclosure.shapes import discs, grown, rectangle
from enclosure.sizes import XY

# A letter is strokes on a grid 6 high: two points make a line, and three an arc through them.
Stroke = tuple[XY, ...]
LETTERS: dict[str, list[Stroke]] = {
    " ": [],
    "A": [((0, 0), (2.2, 6)), ((2.2, 6), (4.4, 0)), ((0.6, 1.6), (3.8, 1.6))],
    "B": [
        ((0, 0), (0, 6)),
        ((0, 6), (2, 6)),
        ((2, 6), (3.4, 4.6), (2, 3.2)),
        ((0, 3.2), (2.2, 3.2)),
        ((2.2, 3.2), (3.8, 1.6), (2.2, 0)),
        ((0, 0), (2.2, 0)),
    ],
    "C": [
        ((0, 2.2), (0, 3.8)),
        ((0, 3.8), (2.2, 6), (3.96, 5.12)),
        ((0, 2.2), (2.2, 0), (3.96, 0.88)),
    ],
    "D": [((0, 0), (0, 6)), ((0, 6), (1, 6)), ((1, 6), (4, 3), (1, 0)), ((0, 0), (1, 0))],
    "E": [((0, 0), (0, 6)), ((0, 6), (3.4, 6)), ((0, 3), (2.8, 3)), ((0, 0), (3.4, 0))],
    "F": [((0, 0), (0, 6)), ((0, 6), (3.4, 6)), ((0, 3), (2.8, 3))],
    "G": [
        ((0, 2.2), (0, 3.8)),
        ((0, 3.8), (2.2, 6), (3.96, 5.12)),
        ((0, 2.2), (2.2, 0), (4.4, 2.2)),
        ((4.4, 2.2), (4.4, 2.8)),
        ((2.6, 2.8), (4.4, 2.8)),
    ],
    "H": [((0, 0), (0, 6)), ((4, 0), (4, 6)), ((0, 3), (4, 3))],
    "I": [((0, 0), (0, 6))],
    "L": [((0, 0), (0, 6)), ((0, 0), (3.4, 0))],
    "N": [((0, 0), (0, 6)), ((0, 6), (4, 0)), ((4, 0), (4, 6))],
    "O": [
        ((0, 2.2), (0, 3.8)),
        ((0, 3.8), (2.2, 6), (4.4, 3.8)),
        ((4.4, 2.2), (4.4, 3.8)),
        ((0, 2.2), (2.2, 0), (4.4, 2.2)),
    ],
    "R": [
        ((0, 0), (0, 6)),
        ((0, 6), (2.1, 6)),
        ((2.1, 6), (3.8, 4.3), (2.1, 2.6)),
        ((0, 2.6), (2.1, 2.6)),
        ((2.1, 2.6), (3.8, 0)),
    ],
    "S": [
        ((3.2, 6), (1.5, 6)),
        ((1.5, 6), (0, 4.5), (1.5, 3)),
        ((1.5, 3), (2.1, 3)),
        ((2.1, 3), (3.6, 1.5), (2.1, 0)),
        ((2.1, 0), (0.2, 0)),
    ],
    "T": [((0, 6), (4, 6)), ((2, 0), (2, 6))],
    "X": [((0, 0), (4, 6)), ((0, 6), (4, 0))],
    "Y": [((0, 6), (2.1, 2.7)), ((4.2, 6), (2.1, 2.7)), ((2.1, 0), (2.1, 2.7))],
}
GRID_HEIGHT, LETTER_GAP, SPACE = 6, 2.5, 1.5
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
}


def pips(face: int, pitch: float, diameter: float) -> Sketch:
    return discs([(x * pitch, y * pitch) for x, y in PIPS[face]], diameter)


def word(text: str, height: float, pen: float) -> Sketch:
    """The text, centred on the origin."""
    scale, left = height / GRID_HEIGHT, 0.0
    strokes: list[Stroke] = []
    for letter in text:
        strokes += [tuple(((left + x) * scale, y * scale) for x, y in k) for k in LETTERS[letter]]
        left += max((x for k in LETTERS[letter] for x, _ in k), default=SPACE) + LETTER_GAP
    return Pos(-(left - LETTER_GAP) * scale / 2, -height / 2) * drawn(strokes, pen)


def name(case: Case) -> Sketch:
    scale = case.name_scale
    return Pos(*case.name_at) * word("YOTBOX", s.NAME_HEIGHT * scale, s.NAME_STROKE * scale)


def sound_holes(case: Case) -> Sketch:
    return Pos(*case.piezo_at) * Rot(Z=s.SOUND_TILT) * pips(5, s.SOUND_PITCH, s.SOUND_HOLE)


def sound_die(case: Case) -> Sketch:
    """A tilted square round the five sound holes, which makes them look like a die."""
    square = _ring((s.SOUND_DIE, s.SOUND_DIE), s.SOUND_DIE / 6)
    return Pos(*case.piezo_at) * Rot(Z=s.SOUND_TILT) * square


def links(case: Case) -> Sketch:
    """Lines that lead from the dice to their buttons, or a frame where none are needed."""
    return _frame(case) if case.hold_pitch == dice_pitch(case.screen) else _guide_lines(case)


def _frame(case: Case) -> Sketch:
    """A line from one end of ROLL, round the buttons and the window, to the other end."""
    top, bottom = case.length - s.FRAME_INSET, s.ROLL_AT[1] + s.LINE / 2
    size = case.width - 2 * s.FRAME_INSET, top - bottom
    ring = Pos(0, (top + bottom) / 2) * _ring(size, s.FRAME_CORNER)
    return ring - rectangle(s.ROLL_AT, grown(case.roll_cap, s.FRAME_GAP))


def _ring(size: XY, corner: float) -> Sketch:
    return rectangle((0, 0), grown(size, s.LINE), corner + s.LINE) - rectangle((0, 0), size, corner)


def _guide_lines(case: Case) -> Sketch:
    """A line from under each die on the screen to its hold button."""
    top = case.window_at[1] - case.window[1] / 2 - s.BEVEL / s.OVERHANG_SLOPE - 1.3 * s.LINE
    bottom = s.HOLD_Y + case.hold_cap[1] / 2 + s.CAP_PLAY + 1.3 * s.LINE
    strokes: list[Stroke] = []
    for place, (button, _) in enumerate(case.holds, start=-2):
        die = place * case.screen.picture[0] / len(case.holds)
        # Outer lines turn sideways higher up, so that no two lines touch.
        level, cut = bottom + (top - bottom) * abs(place) / 3, 0.7 * s.LINE * place
        path = [(die, top), (die, level + abs(cut)), (die + cut, level)]
        path += [(button - cut, level), (button, level - abs(cut)), (button, bottom)]
        strokes += pairwise(path if place else [path[0], path[-1]])
    return drawn(strokes, s.LINE)


def drawn(strokes: Sequence[Stroke], pen: float) -> Sketch:
    return Sketch() + [Face(Wire([_edge(stroke)]).offset_2d(pen / 2)) for stroke in strokes]


def _edge(stroke: Stroke) -> Edge:
    return Edge.make_line(*stroke) if len(stroke) == 2 else Edge.make_three_point_arc(*stroke)
