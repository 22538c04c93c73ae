"""The scenes of the build guide, by the names of their files."""

from collections.abc import Mapping
from itertools import pairwise

from build123d import Pos, Rot

from enclosure import buttons, cases, engraving
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts, as_printed, battery_device, plain_device
from enclosure.cases import LARGE, SMALL, Case
from enclosure.pictures import props
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Callout, Scene, SceneObject, moved
from enclosure.shapes import cylinders, slab

FACE_DOWN = Rot(Y=180)  # face down on the bench, so that x and z change sign


def scenes(parts: Mapping[Case, Parts]) -> dict[str, Scene]:
    """The layers and the deck's wiring are alike in both cases, so they are shown once."""
    small = (assembled, exploded, printed, deck, inside, battery)
    large = (assembled, printed, inside, battery)
    return {
        **{scene.__name__: scene(SMALL, parts[SMALL]) for scene in small},
        **{f"{LARGE.name}/{scene.__name__}": scene(LARGE, parts[LARGE]) for scene in large},
        "both": both(parts),
    }


def both(parts: Mapping[Case, Parts]) -> Scene:
    objects = [
        *moved(Pos(-SMALL.width / 2 - 9, 0, SMALL.depth), _closed(SMALL, parts[SMALL])),
        *moved(Pos(LARGE.width / 2 + 9, 0, LARGE.depth), _closed(LARGE, parts[LARGE])),
    ]
    return Scene(objects, eye=(0, -0.5, 1), size=(1300, 940), fill=0.9, samples=64)


def assembled(case: Case, parts: Parts) -> Scene:
    objects = _closed(case, parts)
    return Scene(objects, eye=(0.2, -0.58, 1), size=(1100, 1000), fill=0.88, samples=64)


def exploded(case: Case, parts: Parts) -> Scene:
    device, right, left = plain_device(case, parts), (70, 0), (-70, 0)
    layers = [
        (0, props.face(case, parts)),
        (-52, moved(Pos(Y=-26), props.piezo(case))),
        (-68, [*props.caps(case, parts), *props.screen(case), *props.picture(case)]),
        (-80, props.screws(device, "screen")),
        (-94, props.deck(case, parts)),
        (-108, props.screws(device, "deck")),
        (-92, props.screws(device, "Pi")),
        (-104, props.pi(case)),
        (-136, [SceneObject(parts["back"], c.NAVY)]),
        (-166, props.screws(device, "case")),
    ]
    callouts = [
        Callout("front", (case.width / 2, 100, -9), right),
        Callout(
            case.screen.name,
            (case.screen.board[0] / 2, case.screen_y, case.screen.z - 68),
            (120, 0),
        ),
        Callout("caps", (case.holds[-1][0] + 6, s.HOLD_Y, -72), (150, 0)),
        Callout("piezo", (case.piezo_at[0] - 4, case.piezo_at[1] - 30, -58), left),
        Callout("deck and switches", (case.deck_width / 2, 70, s.SWITCH_Z - 94), (110, 0)),
        Callout("Pi Zero 2 W", (-s.PI_BOARD[0] / 2, 8, s.PI_TOP - 104), left),
        Callout("back", (case.width / 2, 100, s.SEAM_Z - 141), right),
    ]
    objects = [item for drop, layer in layers for item in moved(Pos(Z=drop), layer)]
    return Scene(
        objects, eye=(0.9, -1, 0.72), size=(1060, 1200), fill=0.94, samples=64, callouts=callouts
    )


def printed(case: Case, parts: Parts) -> Scene:
    front, side = -case.width - 10, case.width + 8  # the columns to the left and the right
    piece = 36 + (case.length - SMALL.length) / 2
    places = {
        "front": (front, 0, c.NAVY),
        "back": (0, 0, c.NAVY),
        "test-piece": (side, piece, c.NAVY),
        "deck": (side, -22, c.SLATE),
        **{name: (side - 28 + 14 * n, -56, c.IVORY) for n, name in enumerate(HOLDS)},
        "roll": (side, -76, c.AMBER),
    }
    objects = [
        SceneObject(Pos(x, y) * as_printed(name, parts[name]), material)
        for name, (x, y, material) in places.items()
    ]
    callouts = [
        Callout("front", (front, -case.length / 2, 4), (0, 40)),
        Callout("back", (0, -case.length / 2, 4), (0, 40)),
        Callout(
            "test-piece",
            (side, piece + parts["test-piece"].bounding_box().size.Y / 2 - 1, 2),
            (0, -40),
        ),
        Callout("deck", (side + case.deck_width / 2 - 2, -18, 3), (24, 0)),
    ]
    size, fill = ((1200, 720), 0.88) if case is SMALL else ((1200, 620), 0.85)
    return Scene(objects, eye=(0, -0.55, 1), size=size, fill=fill, callouts=callouts)


def deck(case: Case, parts: Parts) -> Scene:
    """The deck from behind. Lower legs go to ground, and one upper leg to each GPIO."""
    corners = [buttons.legs(at, kind) for at, kind in buttons.switches(case)]
    grounds, signals = [legs[0] for legs in corners], [legs[3] for legs in corners]
    z = s.SWITCH_Z - s.LEG_LENGTH.likely
    *holds, roll = grounds
    bend = (holds[0][0], 59), (roll[0] - 4, 59), (roll[0] - 4, roll[1])
    path = [*reversed(holds), *bend, roll]
    wires = [
        SceneObject(slab(engraving.drawn(list(pairwise(path)), 0.9), z + 0.9, z), c.BLACK),
        SceneObject(cylinders(signals[:-1], 1.9, z + 1.2, z - 1), c.IVORY),
        SceneObject(cylinders(signals[-1:], 1.9, z + 1.2, z - 1), c.AMBER),
    ]
    callouts = [
        Callout(f"Hold {number}", (-x, y, 1 - z), (0, -150))
        for number, (x, y) in enumerate(signals[:-1], start=1)
    ]
    callouts += [
        Callout("ROLL", (-signals[-1][0], signals[-1][1], 1 - z), (-130, 90)),
        Callout("Ground", (-roll[0], roll[1], -z), (150, 70)),
    ]
    objects = moved(FACE_DOWN, props.deck(case, parts) + wires)
    return Scene(objects, eye=(0, -0.25, 1), size=(1000, 700), fill=0.84, callouts=callouts)


def inside(case: Case, parts: Parts) -> Scene:
    device, apart = plain_device(case, parts), case.width / 2 + 7
    front = [*_front(case, parts), *props.screws(device, "screen", "deck")]
    back = [SceneObject(parts["back"], c.NAVY), *props.pi(case), *props.screws(device, "Pi")]
    objects = moved(Pos(-apart) * FACE_DOWN, front) + moved(Pos(apart, 0, case.depth), back)
    pi, top, (piezo_x, piezo_y) = apart + case.pi_x, s.PI_TOP + case.depth, case.piezo_at
    if case is SMALL:
        screen = [Callout("OLED", (-apart - 12, case.screen_y, 7), (-170, 0))]
        beside = 60
    else:
        x, y = case.on_screen(cases.LCD_PINS_X, -6.5 * props.PITCH)
        screen = [
            Callout("VCC", (-apart - x, y, 17), (-50, 0)),
            Callout("LED", (-apart - x, y + 7 * props.PITCH, 17), (-54, 0)),
            Callout("LCD", (-apart, case.screen_y + 14, 9), (0, -135)),
        ]
        beside = 95
    callouts = [
        *screen,
        Callout("deck", (-apart - case.deck_width / 2 + 2, 60, 14), (-beside, 0)),
        Callout("piezo", (-apart - piezo_x - 4, piezo_y, 9), (-105, 0)),
        Callout("rib behind the deck", (apart, 53, 16), (60, -110)),
        Callout("pin 1", (pi - 9.5 * props.PITCH, s.HEADER_Y - 1.3, top + 8.5), (20, -110)),
        Callout("power", (pi + s.POWER_X, 2, top + 1), (0, 50)),
        Callout("card", (pi - 35, s.CARD_Y, top + 1), (-30, 150)),
    ]
    return Scene(objects, eye=(0, -0.3, 1), size=(1200, 860), fill=0.84, callouts=callouts)


def battery(case: Case, parts: Parts) -> Scene:
    back = [SceneObject(parts["battery-back"], c.NAVY), *props.keys(case)]
    stack = [*props.sugar(case), *props.pi(case), *props.screws(battery_device(case, parts), "Pi")]
    apart = case.width + 22
    closed, pi = moved(Pos(apart), [*back, *stack, *_front(case, parts)]), apart + case.pi_x
    callouts = [
        Callout("Pi on the PiSugar", (case.pi_x - s.PI_BOARD[0] / 2, 30, s.PI_TOP + 44), (0, -110)),
        Callout("power key", (pi + s.SUGAR_BUTTONS_X[0], -s.KEY_PROUD, s.KEY_Z), (-20, 90)),
        Callout("charging", (pi + s.CHARGE_X, 0, s.CHARGE_Z), (0, 80)),
    ]
    objects = back + moved(Pos(Z=44), stack) + closed
    return Scene(objects, eye=(0.2, -1, 0.85), size=(1200, 820), fill=0.84, callouts=callouts)


def _closed(case: Case, parts: Parts) -> list[SceneObject]:
    return [*_front(case, parts), *props.pi(case), SceneObject(parts["back"], c.NAVY)]


def _front(case: Case, parts: Parts) -> list[SceneObject]:
    fitted = [*props.caps(case, parts), *props.screen(case), *props.piezo(case)]
    return [*props.face(case, parts), *fitted, *props.deck(case, parts), *props.picture(case)]
