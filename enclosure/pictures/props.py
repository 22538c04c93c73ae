"""Coloured parts for the pictures. Bought parts have more detail than in `standins`."""

from build123d import Part, Pos, Sketch

from enclosure import buttons, cases, front, standins
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts
from enclosure.cases import LCD, OLED, Case
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Material, SceneObject, moved
from enclosure.shapes import around, block, cylinders, rectangle, slab

PITCH = s.PIN_PITCH


def face(case: Case, parts: Parts) -> list[SceneObject]:
    return [SceneObject(parts["front"], c.NAVY), SceneObject(front.artwork(case), c.AMBER)]


def caps(case: Case, parts: Parts) -> list[SceneObject]:
    objects = [SceneObject(parts["roll"], c.AMBER), SceneObject(buttons.roll_artwork(), c.NAVY)]
    for number, name in enumerate(HOLDS, start=1):
        objects += [
            SceneObject(parts[name], c.IVORY),
            SceneObject(buttons.hold_artwork(case, number), c.NAVY),
        ]
    return objects


def deck(case: Case, parts: Parts) -> list[SceneObject]:
    objects = [SceneObject(parts["deck"], c.SLATE)]
    for at, kind in buttons.switches(case):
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


def screen(case: Case) -> list[SceneObject]:
    colour, rear = (c.BLUE, _oled_rear) if case.screen is OLED else (c.RED, _lcd_rear)
    return [
        SceneObject(standins.screen_board(case), colour),
        SceneObject(standins.screen_glass(case), c.GLASS),
        *rear(case),
    ]


def picture(case: Case) -> list[SceneObject]:
    glass = case.screen.z + case.screen.glass_thick.high
    area = slab(rectangle(case.window_at, case.screen.picture), glass, glass + 0.02)
    return [SceneObject(area, Material((0, 0, 0), shows=case.board))]


def piezo(case: Case) -> list[SceneObject]:
    (x, y), base = case.piezo_at, -s.FACE - s.PIEZO_HEIGHT
    pins = [(x + side * s.PIEZO_PINS / 2, y) for side in (-1, 1)]
    return [
        SceneObject(cylinders([case.piezo_at], s.PIEZO, -s.FACE, base), c.BLACK),
        SceneObject(cylinders(pins, 0.7, base, base - s.PIEZO_TAILS.likely), c.STEEL),
    ]


def pi(case: Case) -> list[SceneObject]:
    columns = [(column - 9.5) * PITCH for column in range(20)]
    pins = [(x, s.HEADER_Y + side * PITCH / 2) for x in columns for side in (-1, 1)]
    posts = slab(Sketch() + [rectangle(at, (0.64, 0.64)) for at in pins], s.PI_TOP, s.PI_TOP + 8.5)
    chips = _on_pi(-5, s.PI_Y, (15, 15)) + _on_pi(31, s.PI_Y, (3.5, 16))
    shields = _on_pi(12, s.PI_Y, (12, 12)) + _on_pi(-25, s.CARD_Y, (12, 12), 1.6)
    objects = [
        SceneObject(standins.pi_board(), c.GREEN),
        SceneObject(standins.pi_sockets() + shields, c.STEEL),
        SceneObject(standins.pi_header() + chips + standins.card(), c.BLACK),
        SceneObject(posts, c.GOLD),
    ]
    return moved(Pos(case.pi_x), objects)


def sugar(case: Case) -> list[SceneObject]:
    objects = [SceneObject(standins.sugar_board(), c.BLACK), SceneObject(standins.cell(), c.STEEL)]
    return moved(Pos(case.pi_x), objects)


def keys(case: Case) -> list[SceneObject]:
    return [
        SceneObject(Pos(case.pi_x) * buttons.battery_key(x), c.AMBER) for x in s.SUGAR_BUTTONS_X
    ]


def screws(device: Parts, *uses: str) -> list[SceneObject]:
    return [SceneObject(device[f"{use} screws"], c.STEEL) for use in uses]


def _on_pi(x: float, y: float, size: s.XY, height: float = 1.2) -> Part:
    return slab(rectangle((x, y), size), s.PI_TOP, s.PI_TOP + height)


def _oled_rear(case: Case) -> list[SceneObject]:
    edge, ways = OLED.board[0] / 2, around(case.screen_y, cases.OLED_PLUG_WIDTH.likely)
    socket = block((-edge, 7 - edge), ways, (OLED.rear_z, OLED.rear_z - OLED.rear_parts.likely))
    return [SceneObject(socket, c.IVORY)]


def _lcd_rear(case: Case) -> list[SceneObject]:
    """The row of pins, and the card socket, which the game does not use."""
    rows = [(pin - (cases.LCD_PINS - 1) / 2) * PITCH for pin in range(cases.LCD_PINS)]
    pins = Sketch() + [rectangle(case.on_screen(cases.LCD_PINS_X, y), (0.64, 0.64)) for y in rows]
    z, (width, height) = LCD.rear_z, (side.likely for side in cases.LCD_CARD_SOCKET)
    socket = rectangle(case.on_screen(-2.5, (height - LCD.board[1]) / 2 + 0.5), (width, height))
    return [
        SceneObject(slab(standins.lcd_pin_row(case), z, z - s.HEADER_BASE), c.BLACK),
        SceneObject(slab(pins, z, z - 8.4), c.GOLD),
        SceneObject(slab(socket, z, z - LCD.rear_parts.likely), c.STEEL),
    ]
