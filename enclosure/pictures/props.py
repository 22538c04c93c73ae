"""The box's parts in their colours. Bought ones look like themselves here, unlike stand-ins."""

from build123d import Part, Sketch

from enclosure import buttons, front, standins
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Dependencies
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Thing
from enclosure.shapes import around, block, oblong, rods, slab

PITCH = s.HEADER[1] / 2


def face(parts: Dependencies) -> list[Thing]:
    return [Thing(parts["front"], c.NAVY), Thing(front.artwork(), c.AMBER)]


def caps(parts: Dependencies) -> list[Thing]:
    things = [Thing(parts["roll"], c.AMBER), Thing(buttons.roll_artwork(), c.NAVY)]
    for number, name in enumerate(HOLDS, start=1):
        things += [Thing(parts[name], c.IVORY), Thing(buttons.hold_artwork(number), c.NAVY)]
    return things


def deck(parts: Dependencies) -> list[Thing]:
    things = [Thing(parts["deck"], c.SLATE)]
    for at, kind in buttons.SWITCHES:
        top, legs = s.SWITCH_Z + kind.body_height, buttons.legs(at, kind)
        things += [
            Thing(slab(oblong(at, (kind.body,) * 2), s.SWITCH_Z, top - 0.3), c.BLACK),
            Thing(slab(oblong(at, (kind.body,) * 2), top - 0.3, top), c.STEEL),
            Thing(rods([at], kind.plunger, top, s.SWITCH_Z + kind.height.likely), c.BLACK),
            Thing(
                rods(legs, s.LEG_WIDTH.likely, top - 2, s.SWITCH_Z - s.LEG_LENGTH.likely), c.GOLD
            ),
        ]
    return things


def oled() -> list[Thing]:
    board, edge = s.OLED_Z - s.OLED_THICK.high, s.OLED_BOARD[0] / 2
    ways = around(s.OLED_Y, s.OLED_PLUG_WIDTH.likely)
    socket = block((-edge, 7 - edge), ways, (board, board - s.OLED_SOCKET.likely))
    return [
        Thing(standins.oled_board(), c.BLUE),
        Thing(standins.oled_glass(), c.GLASS),
        Thing(socket, c.IVORY),
    ]


def screen() -> list[Thing]:
    glass = s.OLED_Z + s.GLASS_THICK.high
    return [Thing(slab(oblong(s.WINDOW_AT, (s.ACTIVE,) * 2), glass, glass + 0.02), c.SCREEN)]


def piezo() -> list[Thing]:
    (x, y), base = s.PIEZO_AT, -s.FACE - s.PIEZO_HEIGHT
    pins = [(x + side * s.PIEZO_PINS / 2, y) for side in (-1, 1)]
    return [
        Thing(rods([s.PIEZO_AT], s.PIEZO, -s.FACE, base), c.BLACK),
        Thing(rods(pins, 0.7, base, base - s.PIEZO_TAILS.likely), c.STEEL),
    ]


def pi() -> list[Thing]:
    columns = [(column - 9.5) * PITCH for column in range(20)]
    pins = [(x, s.HEADER_Y + side * PITCH / 2) for x in columns for side in (-1, 1)]
    posts = slab(Sketch() + [oblong(at, (0.64, 0.64)) for at in pins], s.PI_TOP, s.PI_TOP + 8.5)
    chips = _on_pi(-5, s.PI_Y, (15, 15)) + _on_pi(31, s.PI_Y, (3.5, 16))
    shields = _on_pi(12, s.PI_Y, (12, 12)) + _on_pi(-25, s.CARD_Y, (12, 12), 1.6)
    return [
        Thing(standins.pi_board(), c.GREEN),
        Thing(standins.pi_sockets() + shields, c.STEEL),
        Thing(standins.pi_header() + chips + standins.card(), c.BLACK),
        Thing(posts, c.GOLD),
    ]


def sugar() -> list[Thing]:
    return [Thing(standins.sugar_board(), c.BLACK), Thing(standins.cell(), c.STEEL)]


def keys() -> list[Thing]:
    return [Thing(buttons.battery_key(x), c.AMBER) for x in s.SUGAR_BUTTONS_X]


def screws(box: Dependencies, *uses: str) -> list[Thing]:
    return [Thing(box[f"{use} screws"], c.STEEL) for use in uses]


def _on_pi(x: float, y: float, size: s.XY, height: float = 1.2) -> Part:
    return slab(oblong((x, y), size), s.PI_TOP, s.PI_TOP + height)
