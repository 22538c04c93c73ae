"""Coloured parts for the pictures. Bought parts have more detail than in `standins`."""

from build123d import Part, Sketch

from enclosure import buttons, front, standins
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts
from enclosure.pictures import scene as c
from enclosure.pictures.scene import SceneObject
from enclosure.shapes import around, block, cylinders, rectangle, slab

PITCH = s.HEADER[1] / 2


def face(parts: Parts) -> list[SceneObject]:
    return [SceneObject(parts["front"], c.NAVY), SceneObject(front.artwork(), c.AMBER)]


def caps(parts: Parts) -> list[SceneObject]:
    objects = [SceneObject(parts["roll"], c.AMBER), SceneObject(buttons.roll_artwork(), c.NAVY)]
    for number, name in enumerate(HOLDS, start=1):
        objects += [
            SceneObject(parts[name], c.IVORY),
            SceneObject(buttons.hold_artwork(number), c.NAVY),
        ]
    return objects


def deck(parts: Parts) -> list[SceneObject]:
    objects = [SceneObject(parts["deck"], c.SLATE)]
    for at, kind in buttons.SWITCHES:
        top, legs = s.SWITCH_Z + kind.body_height, buttons.legs(at, kind)
        objects += [
            SceneObject(slab(rectangle(at, (kind.body,) * 2), s.SWITCH_Z, top - 0.3), c.BLACK),
            SceneObject(slab(rectangle(at, (kind.body,) * 2), top - 0.3, top), c.STEEL),
            SceneObject(
                cylinders([at], kind.plunger, top, s.SWITCH_Z + kind.height.likely), c.BLACK
            ),
            SceneObject(
                cylinders(legs, s.LEG_WIDTH.likely, top - 2, s.SWITCH_Z - s.LEG_LENGTH.likely),
                c.GOLD,
            ),
        ]
    return objects


def oled() -> list[SceneObject]:
    board, edge = s.OLED_Z - s.OLED_THICK.high, s.OLED_BOARD[0] / 2
    ways = around(s.OLED_Y, s.OLED_PLUG_WIDTH.likely)
    socket = block((-edge, 7 - edge), ways, (board, board - s.OLED_SOCKET.likely))
    return [
        SceneObject(standins.oled_board(), c.BLUE),
        SceneObject(standins.oled_glass(), c.GLASS),
        SceneObject(socket, c.IVORY),
    ]


def screen() -> list[SceneObject]:
    glass = s.OLED_Z + s.GLASS_THICK.high
    return [
        SceneObject(slab(rectangle(s.WINDOW_AT, (s.ACTIVE,) * 2), glass, glass + 0.02), c.SCREEN)
    ]


def piezo() -> list[SceneObject]:
    (x, y), base = s.PIEZO_AT, -s.FACE - s.PIEZO_HEIGHT
    pins = [(x + side * s.PIEZO_PINS / 2, y) for side in (-1, 1)]
    return [
        SceneObject(cylinders([s.PIEZO_AT], s.PIEZO, -s.FACE, base), c.BLACK),
        SceneObject(cylinders(pins, 0.7, base, base - s.PIEZO_TAILS.likely), c.STEEL),
    ]


def pi() -> list[SceneObject]:
    columns = [(column - 9.5) * PITCH for column in range(20)]
    pins = [(x, s.HEADER_Y + side * PITCH / 2) for x in columns for side in (-1, 1)]
    posts = slab(Sketch() + [rectangle(at, (0.64, 0.64)) for at in pins], s.PI_TOP, s.PI_TOP + 8.5)
    chips = _on_pi(-5, s.PI_Y, (15, 15)) + _on_pi(31, s.PI_Y, (3.5, 16))
    shields = _on_pi(12, s.PI_Y, (12, 12)) + _on_pi(-25, s.CARD_Y, (12, 12), 1.6)
    return [
        SceneObject(standins.pi_board(), c.GREEN),
        SceneObject(standins.pi_sockets() + shields, c.STEEL),
        SceneObject(standins.pi_header() + chips + standins.card(), c.BLACK),
        SceneObject(posts, c.GOLD),
    ]


def sugar() -> list[SceneObject]:
    return [SceneObject(standins.sugar_board(), c.BLACK), SceneObject(standins.cell(), c.STEEL)]


def keys() -> list[SceneObject]:
    return [SceneObject(buttons.battery_key(x), c.AMBER) for x in s.SUGAR_BUTTONS_X]


def screws(device: Parts, *uses: str) -> list[SceneObject]:
    return [SceneObject(device[f"{use} screws"], c.STEEL) for use in uses]


def _on_pi(x: float, y: float, size: s.XY, height: float = 1.2) -> Part:
    return slab(rectangle((x, y), size), s.PI_TOP, s.PI_TOP + height)
