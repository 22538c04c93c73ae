"""Advice, when followed, works."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hal.boards import BOARDS
from hal.config.keys import KEYS
from hal.config.load import load_config
from hal.errors import ConfigError

VALUES = (
    'GPIO21 "GPIO21" gpio8 "BCM17" "21" 05 36 99 -1 0 1 9 90 -90 45 1e9 nan off on yes "true" none'
    ' "none" 5m 1h 250ms 7,5 1,000 16MHz 32 3C 0x3E spi i2c "i2c" 320x240 "96x96" [] {} " \u00e9 ;'
)


@pytest.fixture(scope="module")
def mistake_in(tmp_path_factory):
    path = tmp_path_factory.mktemp("advice") / "yotbox.toml"

    def load(*lines):
        path.write_text("\n".join(lines), encoding="utf-8")
        try:
            load_config(path, None)
        except ConfigError as error:
            return str(error).removeprefix(f"{path}: ")
        return None

    return load


def line_advised(message, name):
    if whole := re.search(r"write (.+) instead$", message):
        return whole[1]
    if "remove" in message:
        return ""
    value = re.search(r'(?:use|such as) ("\w+"|[\d.]+)', message)
    assert value, message
    return f"{name} = {value[1]}"


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(list(BOARDS)),
    st.sampled_from([key for key in KEYS if "." in key]),
    st.sampled_from([" = ", "=", ": ", " "]),
    st.sampled_from(VALUES.split()),
)
def test_the_advised_line_loads(mistake_in, board, key, equals, value):
    table, name = key.split(".")
    top = f'board = "{board}"', f"[{table}]"
    if message := mistake_in(*top, name + equals + value):
        assert mistake_in(*top, line_advised(message, name)) is None, message


@pytest.mark.parametrize(
    ("table", "wrong", "right"),
    [
        ("[pins]", "roll = GPIO21", "roll = 21"),
        ("[pins]", "roll = 40", "roll = 21"),
        ("[pins]", "piezo = off", 'piezo = "none"'),
        ("[pins]", "piezo = false", 'piezo = "none"'),
        ("[timers]", "sleep_after = 5m", "sleep_after = 300"),
        ("[timers]", 'sleep_after = "5 minutes" # a comment', "sleep_after = 300"),
        ("[timers]", "sleep_after = 1,200", "sleep_after = 1200"),
        ("[timers]", "sleep_after = never", "sleep_after = 0"),
        ("[buttons]", "long_press_ms = 1.5s", "long_press_ms = 1500"),
        ("[panel]", "speed_mhz = 7,5", "speed_mhz = 7.5"),
        ("[panel]", "speed_mhz = 8000000", "speed_mhz = 8"),
        ("[panel]", "rotate = -90", "rotate = 270"),
        ("[panel]", "size = 128 x 128", 'size = "128x128"'),
        ("", "board = SSD1351", 'board = "yotbox"'),
        ("", "[panel", "[panel]"),
    ],
)
def test_the_advice_keeps_the_writers_meaning(mistake_in, table, wrong, right):
    assert re.search(f"[:;] write {re.escape(right)} instead$", mistake_in(table, wrong))


def test_several_mistakes_are_mended_one_at_a_time(mistake_in):
    lines = ["[pins]", "roll = GPIO21", "piezo = off", "[timers]", "sleep_after = 5m"]
    for index in (1, 2, 4):
        lines[index] = line_advised(mistake_in(*lines), "")
    assert lines == ["[pins]", "roll = 21", 'piezo = "none"', "[timers]", "sleep_after = 300"]
    assert mistake_in(*lines) is None


@pytest.mark.parametrize("pin", ['"GPIO21"', '"gpio 21"', '"BCM21"'])
def test_a_pin_may_be_named_as_on_a_pinout(pin, tmp_path):
    (tmp_path / "a.toml").write_text(f"[pins]\nroll = {pin}")
    assert load_config(tmp_path / "a.toml", None).board.switches["roll"] == 21


@pytest.mark.parametrize("chip", sorted({board.panel.chip.name for board in BOARDS.values()}))
def test_a_chips_name_leads_to_a_board_with_that_chip(mistake_in, chip):
    for name in (chip, f"{chip}V"):
        message = mistake_in(f'board = "{name}"')
        board = re.search(r'did you mean "(.+?)"', message)[1] if message else name.lower()
        assert BOARDS[board].panel.chip.name == chip
