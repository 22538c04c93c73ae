"""The button caps, the switch plate (deck), and the keys for the PiSugar's buttons."""

from build123d import Axis, Part, Pos, Sketch, fillet

from enclosure import engraving
from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.shapes import cylinders, grown, rectangle, slab, upright
from enclosure.sizes import XY, TactileSwitch


def switches(case: Case) -> list[tuple[XY, TactileSwitch]]:
    return [*((at, s.HOLD_SWITCH) for at in case.holds), (s.ROLL_AT, s.ROLL_SWITCH)]


def hold_cap(case: Case, number: int, growth: float = 0) -> Part:
    """A cap that looks like a die showing the button's number."""
    size = grown(case.hold_cap, growth)
    cap = _cap(size, s.HOLD_CORNER + growth, case.hold_flange, s.HOLD_SWITCH)
    return Pos(*case.holds[number - 1]) * cap - hold_artwork(case, number)


def roll_cap(case: Case, growth: float = 0) -> Part:
    size, flange = grown(case.roll_cap, growth), grown(case.roll_cap, s.ROLL_LIP)
    cap = _cap(size, s.ROLL_CORNER + growth, flange, s.ROLL_SWITCH)
    return Pos(*s.ROLL_AT) * cap - roll_artwork()


def hold_artwork(case: Case, number: int) -> Part:
    return _engraved(case.holds[number - 1], engraving.pips(number, s.PIP_PITCH, s.PIP))


def roll_artwork() -> Part:
    return _engraved(s.ROLL_AT, engraving.word("ROLL", s.ROLL_HEIGHT, s.ROLL_STROKE))


def deck(case: Case) -> Part:
    """A plate with a pocket for each switch. The legs pass through, to be soldered behind."""
    pockets = [
        rectangle(at, grown((switch.body,) * 2, s.CLEARANCE)) for at, switch in switches(case)
    ]
    holes = [
        rectangle(leg, (s.LEG_HOLE,) * 2)
        for at, switch in switches(case)
        for leg in legs(at, switch)
    ]
    outline = _deck_outline(case)
    raised = slab(Sketch() + (outline & _pocket_walls(case)), s.DECK_TOP, s.SWITCH_Z)
    return (slab(outline, s.SWITCH_Z, s.DECK_BOTTOM) + raised) - [
        slab(Sketch() + pockets, s.DECK_TOP, s.SWITCH_Z),
        slab(Sketch() + holes, s.DECK_TOP, s.DECK_BOTTOM),
        cylinders(pegs(), s.LEG_HOLE, s.DECK_TOP, s.DECK_BOTTOM),
        cylinders(case.deck_screws, s.M2_CLEAR, s.DECK_TOP, s.DECK_BOTTOM),
    ]


def legs(at: XY, switch: TactileSwitch) -> list[XY]:
    across, along = switch.legs
    return [(at[0] + i * across / 2, at[1] + j * along / 2) for i in (-1, 1) for j in (-1, 1)]


def pegs() -> list[XY]:
    return [(s.ROLL_AT[0], s.ROLL_AT[1] + side * s.ROLL_PEGS.likely / 2) for side in (-1, 1)]


def battery_key(x: float) -> Part:
    stem = upright(rectangle((x, s.KEY_Z), s.KEY, 0.6), -s.KEY_PROUD, s.WALL)
    flange = rectangle((x, s.KEY_Z), (s.KEY_FLANGE, s.KEY[1]))
    return stem + upright(flange, s.WALL, s.WALL + s.MIN_WALL)


def _cap(size: XY, corner: float, flange: XY, switch: TactileSwitch) -> Part:
    """A cap in its released position. The flange is thick enough to reach the switch."""
    underside = s.SWITCH_Z + switch.height.likely + s.CAP_SLACK
    button = slab(rectangle((0, 0), size, corner), -s.FACE, s.CAP_PROUD)
    button = fillet(button.edges().group_by(Axis.Z)[-1], s.CAP_ROUND)
    return button + slab(rectangle((0, 0), flange, corner + 0.5), -s.FACE, underside)


def _engraved(at: XY, drawing: Sketch) -> Part:
    return slab(Pos(*at) * drawing, s.CAP_PROUD, s.CAP_PROUD - s.ENGRAVING_DEPTH)


def _pocket_walls(case: Case) -> Sketch:
    """Where the deck is thick. At its screws it is as thin as the circuit board."""
    across, along = (span + s.LEG_HOLE for span in s.HOLD_SWITCH.legs)
    row = grown((4 * case.hold_pitch + across, along), s.DECK_RIM / 2)
    stem = s.ROLL_SWITCH.body + 4 * s.DECK_RIM, 2 * (s.HOLD_Y - s.ROLL_AT[1])
    return rectangle((0, s.HOLD_Y), row) + rectangle(s.ROLL_AT, stem)


def _deck_outline(case: Case) -> Sketch:
    rim, (low, high) = s.DECK_RIM, sorted({y for _, y in case.deck_screws})
    plate = rectangle((0, (low + high) / 2), (case.deck_width, high - low + 2 * rim), rim)
    tongue = rectangle(
        s.ROLL_AT, (s.ROLL_SWITCH.body + 4 * rim, s.ROLL_SWITCH.body + 1.4 * rim), rim
    )
    return plate + tongue - rectangle(case.screen_at, grown(case.screen.board, rim / 2), rim / 2)
