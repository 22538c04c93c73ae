"""The scenes of the build guide, by the names of their files."""

from collections.abc import Mapping
from itertools import pairwise

from build123d import Pos, Rot

from enclosure import back, buttons, cases, engraving, standins
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts, as_printed, battery_device, plain_device
from enclosure.cases import LARGE, SMALL, Case
from enclosure.pictures import props
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Callout, Scene, SceneObject, moved
from enclosure.shapes import slab
from enclosure.wiring import COLOURS

FACE_DOWN = Rot(Y=180)  # face down on the bench, so that x and z change sign


def scenes(parts: Mapping[Case, Parts]) -> dict[str, Scene]:
    """The layers and the wiring are alike in both cases, so they are shown once."""
    small = (assembled, exploded, printed, board, deck, header, inside, battery)
    large = (assembled, printed, board, inside, battery)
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
        (-68, [*props.caps(case, parts), *props.screen(case), *props.picture(case)]),
        (-80, props.screws(device, "screen")),
        (-94, props.circuit_board(case)),
        (-108, props.screws(device, "deck")),
        (-116, props.pi(case)),
        (-148, [SceneObject(parts["back"], c.NAVY)]),
        (-178, props.screws(device, "case")),
    ]
    callouts = [
        Callout("front", (case.width / 2, 100, -9), right),
        Callout(
            case.screen.name,
            (case.screen.board[0] / 2, case.screen_y, case.screen.z - 68),
            (120, 0),
        ),
        Callout("caps", (case.holds[-1][0] + 6, s.HOLD_Y, -72), (150, 0)),
        Callout("circuit board", (case.deck_width / 2, 70, s.SWITCH_Z - 94), (110, 0)),
        Callout("Pi Zero 2 W", (-s.PI_BOARD[0] / 2, 8, s.PI_TOP - 116), left),
        Callout("back", (case.width / 2, 100, s.SEAM_Z - 153), right),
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


def board(case: Case, parts: Parts) -> Scene:
    """The front from behind with the circuit board in it, and beside it the same with the Pi."""
    device, apart = plain_device(case, parts), case.width + 14
    fitted = [*_bare_front(case, parts), *props.circuit_board(case)]
    fitted += props.screws(device, "screen", "deck")
    objects = moved(FACE_DOWN, fitted) + moved(Pos(apart) * FACE_DOWN, fitted + props.pi(case))
    (x, y), z = props.screen_header_pin(case, 1), -s.DECK_BOTTOM
    pin_x, pin_y = props.header_pin(case, 1)
    callouts = [
        _screen_plug(case, 0),
        Callout("VCC", (-x, y, z + 2), (44, -40)),
        Callout("pin 1", (-pin_x, pin_y, z + s.SOCKET_HEIGHT), (0, 90)),
        Callout("card", (apart - case.pi_x + 35, s.CARD_Y, -s.PI_TOP), (40, 0)),
        Callout("Pi, chips down", (apart - case.pi_x, 10, -s.PI_BOTTOM), (0, 90)),
    ]
    return Scene(objects, eye=(0, -0.3, 1), size=(1200, 860), fill=0.82, callouts=callouts)


def header(case: Case, parts: Parts) -> Scene:
    """The Pi with every wire on its header."""
    bare, plugged = s.PI_TOP + 8.5, s.PI_TOP + s.HEADER_BASE + s.JUMPER.likely
    callouts = [
        Callout(text, (*props.header_pin(case, pin), z), offset)
        for text, pin, z, offset in [
            ("pin 1", 1, bare, (-60, 0)),
            ("2 and 4: 5 V, keep off", 4, bare, (0, -110)),
            ("17: VCC", 17, plugged + 3, (-50, -45)),
            ("24", 24, plugged + 3, (0, -50)),
            ("29", 29, plugged + 3, (-12, -75)),
            ("39: GND", 39, plugged + 3, (50, 0)),
        ]
    ]
    callouts.append(Callout("card", (case.pi_x - 35, s.CARD_Y, s.PI_TOP + 1), (0, 70)))
    objects = props.pi(case) + props.jumpers(case)
    return Scene(objects, eye=(0, -0.3, 1), size=(1000, 620), fill=0.8, callouts=callouts)


def deck(case: Case, parts: Parts) -> Scene:
    """The deck from behind. Lower legs go to ground, and one upper leg to each GPIO."""
    corners = [buttons.legs(at, kind) for at, kind in buttons.switches(case)]
    grounds, signals = [legs[0] for legs in corners], [legs[3] for legs in corners]
    z = s.SWITCH_Z - s.LEG_LENGTH.likely
    *holds, roll = grounds
    bend = (holds[0][0], 59), (roll[0] - 4, 59), (roll[0] - 4, roll[1])
    path = [*reversed(holds), *bend, roll]
    ends = [[(x, y), (x - 3.25, y - 3.25), (x - 3.25, 34)] for x, y in signals[:-1]]
    ends += [[(x, y), (x + 2.5, y - 2.5), (x + 2.5, 34)] for x, y in signals[-1:]]
    colours = [c.WIRES[code] for code in (*COLOURS[: len(signals)], "BK")]
    wires = [SceneObject(slab(engraving.drawn(list(pairwise(path)), 0.7), z + 0.7, z), c.COPPER)]
    wires += [
        SceneObject(slab(engraving.drawn(list(pairwise(end)), 1.4), z, z - 1.2), colour)
        for end, colour in zip([*ends, [roll, (roll[0], 34)]], colours, strict=True)
    ]
    callouts = [
        Callout(f"Hold {number}", (-x, y, 1 - z), (0, -150))
        for number, (x, y) in enumerate(signals[:-1], start=1)
    ]
    callouts += [
        Callout("ROLL", (-signals[-1][0] - 2.5, 35, 1 - z), (0, 44)),
        Callout("GND", (-roll[0], 35, 1 - z), (0, 44)),
        Callout("bare wire", (-holds[0][0], 61, -z), (40, 0)),
    ]
    objects = moved(FACE_DOWN, props.deck(case, parts) + wires)
    return Scene(objects, eye=(0, -0.25, 1), size=(1000, 760), fill=0.8, callouts=callouts)


def inside(case: Case, parts: Parts) -> Scene:
    device, apart = plain_device(case, parts), case.width / 2 + 7
    front = [*_bare_front(case, parts), *props.piezo(case), *props.deck(case, parts)]
    front += props.screws(device, "screen", "deck")
    tray = [SceneObject(parts["back"], c.NAVY), *props.pi(case), *props.screws(device, "Pi")]
    objects = moved(Pos(-apart) * FACE_DOWN, front) + moved(Pos(apart, 0, case.depth), tray)
    pi, top, (piezo_x, piezo_y) = apart + case.pi_x, s.PI_TOP + case.depth, case.piezo_at
    pin_x, pin_y = props.header_pin(case, 1)
    beside = 60 if case is SMALL else 95
    callouts = [
        _screen_plug(case, -apart),
        Callout("deck", (-apart - case.deck_width / 2 + 2, 60, 14), (-beside, 0)),
        Callout("piezo", (-apart - piezo_x - 4, piezo_y, 9), (-105, 0)),
        Callout("rib behind the deck", (apart, 53, 16), (60, -110)),
        Callout("pin 1", (apart + pin_x, pin_y, top + 8.5), (20, -110)),
        Callout("power", (pi + s.POWER_X, 2, top + 1), (0, 50)),
        Callout("card", (pi - 35, s.CARD_Y, top + 1), (-30, 150)),
    ]
    return Scene(objects, eye=(0, -0.3, 1), size=(1200, 860), fill=0.84, callouts=callouts)


def battery(case: Case, parts: Parts) -> Scene:
    """The box from behind, closed and with its back off."""
    device, apart = battery_device(case, parts), case.width + 22
    opened = [*_bare_front(case, parts), *props.circuit_board(case), *props.sugar(case)]
    opened += [*props.pi(case), *props.screws(device, "Pi")]
    lid = [SceneObject(parts["battery-back"], c.NAVY), SceneObject(back.warning(), c.AMBER)]
    closed = [*opened, *lid, *props.keys(case)]
    plug = SceneObject(Pos(case.pi_x) * standins.charge_plug(), c.IVORY)
    pi, top = -case.pi_x, s.BATTERY_DEPTH
    callouts = [
        Callout("power key", (pi - s.SUGAR_BUTTONS_X[0], -s.KEY_PROUD, -s.KEY_Z), (0, 150)),
        Callout("vents", (pi - 24, s.PI_Y, top), (-90, 0)),
        Callout(
            "charge only with the back off", (apart + pi - s.CHARGE_X, -14, -s.CHARGE_Z), (0, 70)
        ),
    ]
    objects = moved(FACE_DOWN, closed) + moved(Pos(apart) * FACE_DOWN, [*opened, plug])
    return Scene(objects, eye=(0, -0.7, 1), size=(1200, 900), fill=0.8, callouts=callouts)


def _screen_plug(case: Case, middle: float) -> Callout:
    """Points at what shows that the screen is the right way round, in a front lying face down."""
    if case is SMALL:
        at = middle - case.screen.board[0] / 2 + 3, case.screen_y, 12
        return Callout("OLED's socket", at, (0, -150))
    x, y = case.on_screen(cases.LCD_PINS_X, -6.5 * props.PITCH)
    return Callout("VCC", (middle - x, y, 17), (-50, 0))


def _closed(case: Case, parts: Parts) -> list[SceneObject]:
    inner = [*props.piezo(case), *props.deck(case, parts), *props.picture(case), *props.pi(case)]
    return [*_bare_front(case, parts), *inner, SceneObject(parts["back"], c.NAVY)]


def _bare_front(case: Case, parts: Parts) -> list[SceneObject]:
    return [*props.face(case, parts), *props.caps(case, parts), *props.screen(case)]
