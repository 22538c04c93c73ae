"""The printed parts, and the assembled device with and without a battery."""

from build123d import Axis, Part

from enclosure import back, buttons, front, standins
from enclosure import sizes as s
from enclosure.shapes import on_bed, turned_over

Parts = dict[str, Part]
HOLDS = [f"hold-{number}" for number in range(1, len(s.HOLDS) + 1)]
CAPS = [*HOLDS, "roll"]


def printed() -> Parts:
    """The parts to print, by file name, each in its assembled position."""
    whole_front = front.front()
    return {
        "test-piece": front.fit_test_piece(whole_front),
        "front": whole_front,
        "deck": buttons.deck(),
        **{name: buttons.hold_cap(number) for number, name in enumerate(HOLDS, start=1)},
        "roll": buttons.roll_cap(),
        "back": back.back(),
        "battery-back": back.battery_back(),
        "battery-key": buttons.battery_key(s.SUGAR_BUTTONS_X[0]),
    }


def as_printed(name: str, part: Part) -> Part:
    """The part in its print orientation, on the printer's bed."""
    if name in ("front", "test-piece"):
        return on_bed(turned_over(part))
    return on_bed(part.rotate(Axis.X, -90) if name == "battery-key" else part)


def plain_device(parts: Parts) -> Parts:
    return _common_parts(parts) | {
        "back": parts["back"],
        "header tails": standins.header_tails(),
        "power plug": standins.power_plug(),
        "Pi screws": standins.short_screws(s.PI_SCREWS, s.PI_TOP, direction=-1),
    }


def battery_device(parts: Parts) -> Parts:
    device = _common_parts(parts) | {
        "battery-back": parts["battery-back"],
        "PiSugar": standins.sugar_board(),
        "cell": standins.cell(),
        "charge plug": standins.charge_plug(),
        "Pi screws": standins.sugar_screws(),
    }
    for number, x in enumerate(s.SUGAR_BUTTONS_X, start=1):
        device[f"key {number}"] = buttons.battery_key(x)
        device[f"PiSugar button {number}"] = standins.sugar_button(x)
    return device


def _common_parts(parts: Parts) -> Parts:
    switches = {
        f"{cap} switch": standins.switch(at, kind, kind.height.high)
        for cap, (at, kind) in zip(CAPS, buttons.SWITCHES, strict=True)
    }
    return {
        **{name: parts[name] for name in ("front", "deck", *CAPS)},
        **switches,
        "OLED board": standins.oled_board(),
        "OLED glass": standins.oled_glass(),
        "OLED rear": standins.oled_rear(),
        "piezo": standins.piezo(),
        "Pi board": standins.pi_board(),
        "Pi sockets": standins.pi_sockets(),
        "Pi chips": standins.pi_chips(),
        "Pi header": standins.pi_header(),
        "jumpers": standins.jumpers(),
        "card": standins.card(pulled=s.CARD_LENGTH),
        "wires": standins.wires(),
        "OLED screws": standins.oled_screws(),
        "deck screws": standins.long_screws(s.DECK_SCREWS, s.DECK_BOTTOM),
        "case screws": standins.long_screws(s.CASE_SCREWS, s.CASE_SCREW_Z),
    }
