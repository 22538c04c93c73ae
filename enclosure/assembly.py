"""The printed parts, and the assembled device with either back, and wired or with a board."""

from build123d import Axis, Part, Pos

from enclosure import back, buttons, front, standins
from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.shapes import on_bed, turned_over

Parts = dict[str, Part]
HOLDS = [f"hold-{number}" for number in range(1, 6)]
CAPS = [*HOLDS, "roll"]


def printed(case: Case) -> Parts:
    """The parts to print, by file name, each in its assembled position."""
    whole_front = front.front(case)
    return {
        "test-piece": front.fit_test_piece(case, whole_front),
        "front": whole_front,
        "deck": buttons.deck(case),
        **_caps(case),
        **{
            f"{fit}/{name}": cap
            for fit, growth in s.CAP_FITS.items()
            for name, cap in _caps(case, growth).items()
        },
        "back": back.back(case),
        "battery-back": back.battery_back(case),
        "battery-key": Pos(case.pi_x) * buttons.battery_key(s.SUGAR_BUTTONS_X[0]),
    }


def as_printed(name: str, part: Part) -> Part:
    """The part in its print orientation, on the printer's bed."""
    if name in ("front", "test-piece"):
        return on_bed(turned_over(part))
    return on_bed(part.rotate(Axis.X, -90) if name == "battery-key" else part)


def plain_device(case: Case, parts: Parts) -> Parts:
    with_pi = {
        "header tails": standins.header_tails(),
        "power plug": standins.power_plug(),
        "Pi screws": standins.pan_screws(s.SHORT_SCREW, s.PI_SCREWS, s.PI_TOP, direction=-1),
    }
    return _common_parts(case, parts, with_pi) | {"back": parts["back"]}


def battery_device(case: Case, parts: Parts) -> Parts:
    with_pi = {
        "PiSugar": standins.sugar_board(),
        "cell": standins.cell(),
        "Pi screws": standins.sugar_screws(),
    }
    for number, x in enumerate(s.SUGAR_BUTTONS_X, start=1):
        with_pi[f"key {number}"] = buttons.battery_key(x)
        with_pi[f"PiSugar button {number}"] = standins.sugar_button(x)
    return _common_parts(case, parts, with_pi) | {"battery-back": parts["battery-back"]}


def with_board(case: Case, wired: Parts) -> Parts:
    """The same device with the circuit board for its deck."""
    return {name: part for name, part in wired.items() if name != "jumpers"} | {
        "deck": standins.circuit_board(case),
        "socket": standins.board_socket(case),
        "solder tails": standins.solder_tails(case),
        "piezo": standins.piezo(case, base=s.SWITCH_Z),
        "wires": standins.screen_cable(case),
    }


def _caps(case: Case, growth: float = 0) -> Parts:
    holds = {name: buttons.hold_cap(case, n, growth) for n, name in enumerate(HOLDS, start=1)}
    return holds | {"roll": buttons.roll_cap(case, growth)}


def _common_parts(case: Case, parts: Parts, with_pi: Parts) -> Parts:
    """What both devices hold, and `with_pi`, which is moved to the Pi's place."""
    switches = {
        f"{cap} switch": standins.switch(at, kind, kind.height.high)
        for cap, (at, kind) in zip(CAPS, buttons.switches(case), strict=True)
    }
    pi = {
        "Pi board": standins.pi_board(),
        "Pi sockets": standins.pi_sockets(),
        "Pi chips": standins.pi_chips(),
        "Pi header": standins.pi_header(),
        "jumpers": standins.jumpers(),
        "card": standins.card(pulled=s.CARD_LENGTH),
    }
    return {
        **{name: parts[name] for name in ("front", "deck", *CAPS)},
        **switches,
        "screen board": standins.screen_board(case),
        "screen glass": standins.screen_glass(case),
        "screen rear": standins.screen_rear(case),
        "piezo": standins.piezo(case),
        **{name: Pos(case.pi_x) * part for name, part in (pi | with_pi).items()},
        "wires": standins.wires(case),
        "screen screws": standins.screen_screws(case),
        "deck screws": standins.pan_screws(
            s.SHORT_SCREW, case.deck_screws, s.DECK_BOTTOM, direction=1
        ),
        "case screws": standins.long_screws(case.screws, s.CASE_SCREW_Z),
    }
