"""The scenes of the build guide, by the names of their files."""

from itertools import pairwise

from build123d import Pos, Rot

from enclosure import buttons, engraving
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts, as_printed, battery_device, plain_device
from enclosure.pictures import props
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Callout, Scene, SceneObject, moved
from enclosure.shapes import cylinders, slab

FACE_DOWN = Rot(Y=180)  # face down on the bench, so that x and z change sign


def scenes(parts: Parts) -> dict[str, Scene]:
    return {
        "assembled": assembled(parts),
        "exploded": exploded(parts),
        "printed": printed(parts),
        "deck": deck(parts),
        "inside": inside(parts),
        "battery": battery(parts),
    }


def assembled(parts: Parts) -> Scene:
    objects = [*_front(parts), *props.pi(), SceneObject(parts["back"], c.NAVY)]
    return Scene(objects, eye=(0.2, -0.58, 1), size=(1100, 1000), fill=0.88, samples=64)


def exploded(parts: Parts) -> Scene:
    device, right, left = plain_device(parts), (70, 0), (-70, 0)
    layers = [
        (0, props.face(parts)),
        (-52, moved(Pos(Y=-26), props.piezo())),
        (-68, [*props.caps(parts), *props.oled(), *props.screen()]),
        (-80, props.screws(device, "OLED")),
        (-94, props.deck(parts)),
        (-108, props.screws(device, "deck")),
        (-92, props.screws(device, "Pi")),
        (-104, props.pi()),
        (-136, [SceneObject(parts["back"], c.NAVY)]),
        (-166, props.screws(device, "case")),
    ]
    callouts = [
        Callout("front", (s.WIDTH / 2, 100, -9), right),
        Callout("OLED", (s.OLED_BOARD[0] / 2, s.OLED_Y, s.OLED_Z - 68), (120, 0)),
        Callout("caps", (s.HOLDS[-1][0] + 6, s.HOLD_Y, -72), (150, 0)),
        Callout("piezo", (s.PIEZO_AT[0] - 4, s.PIEZO_AT[1] - 30, -58), left),
        Callout("deck and switches", (s.DECK_WIDTH / 2, 70, s.SWITCH_Z - 94), (110, 0)),
        Callout("Pi Zero 2 W", (-s.PI_BOARD[0] / 2, 8, s.PI_TOP - 104), left),
        Callout("back", (s.WIDTH / 2, 100, s.SEAM_Z - 141), right),
    ]
    objects = [item for drop, layer in layers for item in moved(Pos(Z=drop), layer)]
    return Scene(
        objects, eye=(0.9, -1, 0.72), size=(1060, 1200), fill=0.94, samples=64, callouts=callouts
    )


def printed(parts: Parts) -> Scene:
    places = {
        "front": (-84, 0, c.NAVY),
        "back": (0, 0, c.NAVY),
        "test-piece": (82, 36, c.NAVY),
        "deck": (82, -22, c.SLATE),
        **{name: (54 + 14 * n, -56, c.IVORY) for n, name in enumerate(HOLDS)},
        "roll": (82, -76, c.AMBER),
    }
    objects = [
        SceneObject(Pos(x, y) * as_printed(name, parts[name]), material)
        for name, (x, y, material) in places.items()
    ]
    callouts = [
        Callout("front", (-84, -s.LENGTH / 2, 4), (0, 40)),
        Callout("back", (0, -s.LENGTH / 2, 4), (0, 40)),
        Callout("test-piece", (82, 64, 2), (0, -40)),
        Callout("deck", (112, -18, 3), (24, 0)),
    ]
    return Scene(objects, eye=(0, -0.55, 1), size=(1200, 720), fill=0.88, callouts=callouts)


def deck(parts: Parts) -> Scene:
    """The deck from behind. Lower legs go to ground, and one upper leg to each GPIO."""
    corners = [buttons.legs(at, kind) for at, kind in buttons.SWITCHES]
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
    objects = moved(FACE_DOWN, props.deck(parts) + wires)
    return Scene(objects, eye=(0, -0.25, 1), size=(1000, 700), fill=0.84, callouts=callouts)


def inside(parts: Parts) -> Scene:
    device, apart = plain_device(parts), 44
    front = [*_front(parts), *props.screws(device, "OLED", "deck")]
    back = [SceneObject(parts["back"], c.NAVY), *props.pi(), *props.screws(device, "Pi")]
    objects = moved(Pos(-apart) * FACE_DOWN, front) + moved(Pos(apart, 0, s.DEPTH), back)
    top = s.PI_TOP + s.DEPTH
    callouts = [
        Callout("OLED", (-apart - 12, s.OLED_Y, 7), (-170, 0)),
        Callout("deck", (-apart - 30, 60, 14), (-60, 0)),
        Callout("piezo", (-apart - s.PIEZO_AT[0] - 4, s.PIEZO_AT[1], 9), (-105, 0)),
        Callout("rib behind the deck", (apart, 53, 16), (60, -110)),
        Callout("pin 1", (apart - 9.5 * props.PITCH, s.HEADER_Y - 1.3, top + 8.5), (20, -110)),
        Callout("power", (apart + s.POWER_X, 2, top + 1), (0, 50)),
        Callout("card", (apart - 35, s.CARD_Y, top + 1), (-30, 150)),
    ]
    return Scene(objects, eye=(0, -0.3, 1), size=(1200, 860), fill=0.84, callouts=callouts)


def battery(parts: Parts) -> Scene:
    back = [SceneObject(parts["battery-back"], c.NAVY), *props.keys()]
    stack = [*props.sugar(), *props.pi(), *props.screws(battery_device(parts), "Pi")]
    closed = moved(Pos(96), [*back, *stack, *_front(parts)])
    callouts = [
        Callout("Pi on the PiSugar", (-s.PI_BOARD[0] / 2, 30, s.PI_TOP + 44), (0, -110)),
        Callout("keys", (96 + s.SUGAR_BUTTONS_X[0], -s.KEY_PROUD, s.KEY_Z), (-20, 90)),
        Callout("charging", (96 + s.CHARGE_X, 0, s.CHARGE_Z), (0, 80)),
    ]
    objects = back + moved(Pos(Z=44), stack) + closed
    return Scene(objects, eye=(0.2, -1, 0.85), size=(1200, 820), fill=0.84, callouts=callouts)


def _front(parts: Parts) -> list[SceneObject]:
    fitted = [*props.caps(parts), *props.oled(), *props.piezo(), *props.deck(parts)]
    return [*props.face(parts), *fitted, *props.screen()]
