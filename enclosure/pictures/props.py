"""Coloured parts for the pictures. Bought parts have more detail than in `standins`."""

from itertools import groupby

from build123d import Part, Pos, Sketch

from enclosure import buttons, cases, front, standins, wiring
from enclosure import sizes as s
from enclosure.assembly import HOLDS, Parts
from enclosure.board import design
from enclosure.cases import LCD, OLED, Case
from enclosure.pictures import scene as c
from enclosure.pictures.scene import Material, SceneObject, moved
from enclosure.shapes import around, block, cylinders, rectangle, slab
from hal.boards import BOARDS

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
    return [SceneObject(parts["deck"], c.SLATE), *_switches(case)]


def circuit_board(case: Case) -> list[SceneObject]:
    """The board and its parts, with the screen's cable on its header."""
    (middle, y), count, z = design.header_at(case), len(design.screen_pins(case)), s.DECK_BOTTOM
    near, far = (y - side for side in s.ANGLED_BASE)
    base = block(around(middle, count * PITCH), (near, far), (z, z - PITCH))
    objects = [
        SceneObject(standins.circuit_board(case), c.PURPLE),
        SceneObject(standins.board_socket(case) + base, c.BLACK),
        *_switches(case),
        *moved(Pos(Z=s.SWITCH_Z + s.FACE + s.PIEZO_HEIGHT), piezo(case)),
    ]
    for pin, colour in enumerate(list(wire_colours(case).values())[:count], start=1):
        x, end = screen_header_pin(case, pin)[0], far - s.JUMPER.likely
        wire, over = around(x, 1.4), around(z - 2 * PITCH, 1.4)
        bend = block(wire, (end, end - 1.4), (z - 0.6, over[0]))
        objects += [
            SceneObject(block(around(x, 0.64), (y + 0.3, near), (z, z - 1.6)), c.GOLD),
            SceneObject(block(around(x, PITCH - 0.2), (far - 0.2, end), (z, z - PITCH)), c.BLACK),
            SceneObject(bend + block(wire, (end, end + 7), over), colour),
        ]
    return objects


def wire_colours(case: Case) -> dict[int, Material]:
    """Each wire's colour in the diagram, by its pin on the Pi. The screen's come first."""
    found = {}
    for _, group in groupby(
        wiring.labelled(case.screen.name, BOARDS[case.board]), lambda w: w.part
    ):
        wires = list(group)
        for wire, code in zip(wires, wiring.colours(wires), strict=True):
            found[wire.header] = c.WIRES[code]
    return found


def header_pin(case: Case, pin: int) -> s.XY:
    column, outer = divmod(pin - 1, 2)
    return case.pi_x + (column - 9.5) * PITCH, s.HEADER_Y + (outer - 0.5) * PITCH


def screen_header_pin(case: Case, pin: int) -> s.XY:
    middle, y = design.header_at(case)
    return middle + (pin - (len(design.screen_pins(case)) + 1) / 2) * PITCH, y


def jumpers(case: Case) -> list[SceneObject]:
    """The sockets on the Pi's header, each with the start of its wire."""
    base = s.PI_TOP + s.HEADER_BASE
    top, objects = base + s.JUMPER.likely, []
    for pin, colour in wire_colours(case).items():
        at = header_pin(case, pin)
        objects += [
            SceneObject(slab(rectangle(at, (PITCH - 0.2,) * 2), base, top), c.BLACK),
            SceneObject(cylinders([at], 1.6, top, top + 3), colour),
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
    pins, base = standins.piezo_pins(case), -s.FACE - s.PIEZO_HEIGHT
    return [
        SceneObject(cylinders([case.piezo_at], s.PIEZO, -s.FACE, base), c.BLACK),
        SceneObject(cylinders(pins, 0.7, base, base - s.PIEZO_TAILS.likely), c.STEEL),
    ]


def pi(case: Case) -> list[SceneObject]:
    pins = [header_pin(case, pin) for pin in range(1, wiring.HEADER_PINS + 1)]
    posts = slab(Sketch() + [rectangle(at, (0.64, 0.64)) for at in pins], s.PI_TOP, s.PI_TOP + 8.5)
    chips = _on_pi(-5, s.PI_Y, (15, 15)) + _on_pi(31, s.PI_Y, (3.5, 16))
    shields = _on_pi(12, s.PI_Y, (12, 12)) + _on_pi(-25, s.CARD_Y, (12, 12), 1.6)
    objects = [
        SceneObject(standins.pi_board(), c.GREEN),
        SceneObject(standins.pi_sockets() + shields, c.STEEL),
        SceneObject(standins.pi_header() + chips + standins.card(), c.BLACK),
    ]
    return [*moved(Pos(case.pi_x), objects), SceneObject(posts, c.GOLD)]


def sugar(case: Case) -> list[SceneObject]:
    objects = [SceneObject(standins.sugar_board(), c.BLACK), SceneObject(standins.cell(), c.STEEL)]
    return moved(Pos(case.pi_x), objects)


def keys(case: Case) -> list[SceneObject]:
    return [
        SceneObject(Pos(case.pi_x) * buttons.battery_key(x), c.AMBER) for x in s.SUGAR_BUTTONS_X
    ]


def screws(device: Parts, *uses: str) -> list[SceneObject]:
    return [SceneObject(device[f"{use} screws"], c.STEEL) for use in uses]


def _switches(case: Case) -> list[SceneObject]:
    objects = []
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


def _on_pi(x: float, y: float, size: s.XY, height: float = 1.2) -> Part:
    return slab(rectangle((x, y), size), s.PI_TOP, s.PI_TOP + height)


def _oled_rear(case: Case) -> list[SceneObject]:
    """Its socket, which is on the left when seen from behind with the ribbon down."""
    edge, ways = OLED.board[0] / 2, around(case.screen_y, cases.OLED_PLUG_WIDTH.likely)
    socket = block((edge - 7, edge), ways, (OLED.rear_z, OLED.rear_z - OLED.rear_parts.likely))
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
