import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hal.boards import BOARDS, REFERENCE
from hal.config.keys import KEYS
from hal.config.load import LAST_GOOD, Config, find_config, load_config, load_or_last_good
from hal.errors import ConfigError
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.devices import noise, same

ROOT = Path(__file__).parents[3]
SAMPLE = """# Zoë's box
board = "st7789"
[panel]
speed_mhz = 62.5
size = "320x240"
rotate = 180
bgr = true
chip_select = 1
[pins]
hold1 = 17
piezo = "none"
power = 3
[buttons]
debounce_ms = 20
[timers]
sleep_after = 30
"""


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "yotbox.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_a_file_changes_its_board(file):
    config = load_config(file(SAMPLE), None)
    board, panel = config.board, config.board.panel
    assert (panel.speed_hz, panel.size, panel.rotate) == (62_500_000, (320, 240), 2)
    assert (panel.bgr, panel.device) == (True, "dev/spidev0.1")
    assert board.buttons == (17, 6, 13, 19, 26, 16)
    assert (board.piezo, board.power, board.debounce) == (None, 3, 0.02)
    assert (config.dim_after, config.sleep_after) == (30, 30)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_comes_as_it_is(name, file):
    assert load_config(None, name.upper()) == Config(BOARDS[name])
    assert load_config(file(f'board = "{name}"'), None) == Config(BOARDS[name])


@pytest.mark.parametrize("name", BOARDS)
def test_flip_turns_the_picture_over_on_any_board(name, file):
    board = load_config(file("[panel]\nflip = true"), name).board
    device = MockDevice(board, VirtualClock(), fitted=BOARDS[name].panel)
    device.panel.show(noise(device.panel))
    assert same(device.picture(), noise(device.panel).rotate(180))
    assert load_config(file("[panel]\nflip = false"), name).board == BOARDS[name]


def test_flip_turns_a_stick_over_but_not_a_row_of_buttons(file):
    path = file("[panel]\nflip = true")
    stick = {"left": 26, "right": 5, "up": 19, "down": 6}
    hat = "waveshare-oled-1.3"
    assert load_config(path, hat).board.switches == BOARDS[hat].switches | stick
    assert load_config(path, "yotbox").board.buttons == REFERENCE.buttons


@pytest.mark.parametrize(
    ("name", "lines", "turns"),
    [
        ("waveshare-lcd-1.3", "", 0),
        ("waveshare-lcd-1.3", "rotate = 270", 3),
        ("waveshare-oled-1.3", "rotate = 180", 2),
        ("st7789", "rotate = 270\nflip = true", 1),
    ],
)
def test_rotate_replaces_the_boards_own_turn_and_flip_adds_to_it(name, lines, turns, file):
    board = load_config(file(f"[panel]\n{lines}"), name).board
    assert (board.panel.rotate, board.switches) == (turns, BOARDS[name].switches)


def test_the_command_lines_board_goes_first_and_keeps_the_files_changes(file):
    board = load_config(file('board = "ssd1306"\npins.roll = 4'), "sh1106").board
    assert (board.name, board.switches["roll"]) == ("sh1106", 4)


@pytest.mark.parametrize(
    ("line", "timers"),
    [("dim_after = 900", (900, 900)), ("dim_after = 0", (0, 300)), ("sleep_after = 0", (60, 0))],
)
def test_a_timer_that_is_left_out_keeps_its_place(line, timers, file):
    config = load_config(file(f"[timers]\n{line}"), None)
    assert (config.dim_after, config.sleep_after) == timers


@pytest.mark.parametrize(
    ("text", "battery", "off_after"),
    [
        ('battery = "pisugar3"', "pisugar3", 900),
        ('Battery = "PiSugar 3 Plus"\ntimers.off_after = 0', "pisugar3", 0),
        ('battery = "pisugar-3"\ntimers.off_after = 60', "pisugar3", 60),
        ('battery = "none"', None, 900),
    ],
)
def test_a_battery_and_its_timer(text, battery, off_after, file):
    config = load_config(file(text), None)
    assert (config.board.battery, config.off_after) == (battery, off_after)


def test_the_example_says_what_the_defaults_are(file):
    example = (ROOT / "systemd/yotbox.toml").read_text()
    assert '\nboard = "yotbox"\n' in example
    uncommented, count = re.subn(r"^# (\w+ = )", r"\1", example, flags=re.M)
    assert count > 10
    assert load_config(file(example), None) == Config(REFERENCE)
    expected = Config(replace(REFERENCE, battery="pisugar3"), language="en")
    assert load_config(file(uncommented), None) == expected


@pytest.mark.parametrize(
    "saved",
    [
        *(SAMPLE.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(SAMPLE.encode(code) for code in ("utf-32", "cp1252")),
        f"\ufeff{SAMPLE}".replace("\n", "\r\n").encode("utf-16-be"),
        *(SAMPLE.replace("\n", ending) for ending in ("\r\n", "\r")),
        *(SAMPLE.upper(), SAMPLE.title(), SAMPLE + "\0\0", SAMPLE.replace(" ", "\u00a0")),
        re.sub('"(.*)"', "\u201c\\1\u201d", SAMPLE),
        SAMPLE.replace("180", "2"),
        SAMPLE.replace("7789", "\uff17\uff17\uff18\uff19"),
    ],
    ids=lambda _: "",
)
def test_however_it_is_saved_it_means_the_same(saved, file):
    expected = load_config(file(SAMPLE), None)
    assert load_config(file(saved), None) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('bord = "yotbox"', 'unknown key "bord"; did you mean board?'),
        ('board = "sd1306"', 'unknown board "sd1306"; did you mean "ssd1306"?'),
        ('board = "tv"', "the boards are yotbox, ssd1306"),
        ("board = 7", "board is 7; it must be a name in quotes"),
        ("board = ssd1306", 'line 1 (board = ssd1306): write board = "ssd1306"'),
        ('board = "yotbox"\nBoard = "sh1106"', 'line 2 (Board = "sh1106"): it is given twice'),
        ("[panel]\nbgr = yes", "line 2 (bgr = yes): write bgr = true instead"),
        ("[panel]\nrotate: 180", "line 2 (rotate: 180): write rotate = 180 instead"),
        ("[pannel]", 'unknown table "pannel"; did you mean [panel]?'),
        ("panel = 1", "write [panel] on a line of its own"),
        ("rotate = 180", "put rotate under [panel]"),
        ('[panel]\nboard = "sh1106"', "put board at the top, before any [table]"),
        ("[panel]\nbrightness = 5", 'unknown key "panel.brightness"; use chip, bus, '),
        ("[panel]\nrotation = 90", "did you mean rotate?"),
        ("[timers]\nsleep after = 5m", "did you mean sleep_after?"),
        ("{\\rtf1\\ansi\nboard = 1", "word processor's document; save it as plain text"),
        ('```toml\nboard = "yotbox"\n```', "remove each line that begins with ```"),
        ("[pins]\nrst = 4", "did you mean reset?"),
        ("[panel]\nspeed = 8", "did you mean speed_mhz?"),
        ("[timers]\nxyz = 4", 'unknown key "timers.xyz"; use dim_after, sleep_after or off_after'),
        (
            'panel.bgr = "true"',
            'panel.bgr is "true"; it must be true or false; write panel.bgr = true',
        ),
        ("panel.rotate = true", "panel.rotate is true; it must be 0, 90, 180 or 270"),
        ("pins.roll = 36", "pins.roll is 36; it must be a GPIO (BCM) number from 2 to 27"),
        ("timers.dim_after = nan", "timers.dim_after is nan; it must be a number of seconds"),
        ("timers = {dim_after = 9, sleep_after = 8}", "dim_after is later than timers.sleep_after"),
        ("panel.speed_mhz = 32", "too fast for the SSD1351; use 20 or less"),
        ('panel.bus = "i2c"', "the SSD1351 has no I2C"),
        ('panel.size = "96x96"', 'panel.size: on the SSD1351, use "128x128"'),
        ("panel.offset_x = 1", "panel.offset_x is beyond the SSD1351's memory; use 0 at most"),
        ('pins.hold3 = "none"', 'pins.hold3 cannot be "none": the game needs roll, and either'),
        ('board = "pirate-audio"\npins.press = "none"', 'pins.press cannot be "none"'),
        ('board = "pirate-audio"\npins = {left = "none", right = "none"}', "pins.right cannot"),
        ('board = "pirate-audio"\npins.hold1 = 4', 'or set left, right, press to "none"'),
        ('board = "pirate-audio"\npanel.size = "320x240"', "this board's panel is square"),
        ('board = "display-hat-mini"\npins.piezo = 17', "pins.piezo and the HAT's LED both use"),
        ("pins = {dc = 9, hold1 = 9}", "both use GPIO9"),
        ("[panel]\nchip = ST7735S", 'write chip = "st7735" instead'),
        ('panel.chip = "gc9a01"', 'it must be "ssd1351", "ssd1306"'),
        ("[panel]\ninversion = true", "did you mean invert?"),
        ("pins.light = 18", "an OLED has no backlight"),
        ("pins.left = 4", "the switches of yotbox are hold1,"),
        ('board = "sh1106"\npanel.rotate = 90', "use 0 or 180"),
        ('board = "sh1106"\npins.dc = 4', "pins.dc: it is not for a panel on I2C"),
        ("pins.hold1 = 8", "pins.hold1 and the SPI bus (CE0) both use GPIO8 (header pin 24)"),
        ("pins.hold1 = 9", "pins.hold1 and the SPI bus (MISO) both use GPIO9"),
        ("pins.hold1 = 16", "pins.hold1 and pins.roll both use GPIO16 (header pin 36); move hold1"),
        ('board = "ssd1306"\npins.power = 3', "pins.power and the I2C bus (SCL) both use GPIO3"),
        ('battery = "pisugar3"\npins.power = 3', "pins.power and the battery's I2C bus (SCL)"),
        ("battery = pisugar3", 'write battery = "pisugar3" instead'),
        ("battery = true", 'write battery = "pisugar3" instead'),
        ("battery = off", 'write battery = "none" instead'),
        ('[timers]\nbattery = "pisugar3"', "put battery at the top, before any [table]"),
        ("timers.off_after = 600", 'it needs battery = "pisugar3" at the top of the file'),
        ('battery = "pisugar3"\n[timers]\noff_after = 15', "write off_after = 900 instead"),
        ('battery = "pisugar3"\n[timers]\noff_after = 5 min', "write off_after = 300 instead"),
        ('battery = "pisugar3"\n[timers]\noff_after = never', "write off_after = 0 instead"),
        pytest.param("#" * 65537, "over 64 KB", id="large"),
        pytest.param("a = " + "[" * 5000, "too deeply nested", id="nested"),
        pytest.param("pins.dc = 0x" + "f" * 5000, "pins.dc is a huge number", id="huge"),
    ],
)
def test_a_mistake_gets_one_line_with_the_file_the_key_and_the_fix(text, message, file):
    path = file(text)
    with pytest.raises(ConfigError) as refusal:
        load_config(path, None)
    assert str(refusal.value).startswith(f"{path}: ")
    assert message in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_a_file_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(ConfigError, match="cannot read it"):
        load_config(tmp_path / name, None)


VALUES = (
    '0 1 2 3 4 17 61 80 90 0.5 true "st7735" "sh1106" "spi" "i2c" "none" "320x240" [] {} 1979-05-27'
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(list(BOARDS)),
    st.dictionaries(st.sampled_from(list(KEYS)), st.sampled_from(VALUES.split()), max_size=2),
)
def test_whatever_is_accepted_works(tmp_path_factory, name, values):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text("\n".join(f"{key} = {value}" for key, value in values.items()))
    try:
        device = MockDevice(load_config(path, name).board, VirtualClock())
    except ConfigError:
        return
    device.panel.show(noise(device.panel))
    assert same(device.picture(), noise(device.panel))


def test_the_boot_partition_comes_before_the_users_own_file(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: tmp_path / "own")
    boot, own = tmp_path / "yotbox.toml", tmp_path / "own/yotbox.toml"
    assert find_config(boot) is None
    own.parent.mkdir()
    own.touch()
    assert find_config(boot) == own
    boot.touch()
    assert find_config(boot) == boot


@pytest.mark.parametrize("bad", ["pins.roll = 5", "", "\0" * 99, SAMPLE[:20]])
def test_the_service_falls_back_on_the_last_good_file(bad, file, tmp_path):
    good, error = load_or_last_good(file(SAMPLE), tmp_path / "data")
    assert error is None
    for _ in range(2):
        config, error = load_or_last_good(file(bad), tmp_path / "data")
        assert config == good
        assert "yotbox.toml: " in error
        assert error.endswith(" The last good configuration is in use.")


def test_with_no_good_file_the_error_goes_to_the_panel_that_the_bad_one_names(file, tmp_path):
    (tmp_path / LAST_GOOD).write_text("[damaged")
    config, error = load_or_last_good(file("Board = sh1106"), tmp_path)
    assert config == Config(BOARDS["sh1106"])
    assert error.endswith('"sh1106" instead. The defaults of the board "sh1106" are in use.')
    assert load_or_last_good(file("???"), tmp_path)[0] == Config(REFERENCE)


def test_a_documents_error_goes_to_the_panel_that_it_names(file, tmp_path):
    document = file('{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 board = "sh1106"\\\n}')
    config, error = load_or_last_good(document, tmp_path)
    assert (config, "save it as plain text" in error) == (Config(BOARDS["sh1106"]), True)


def test_the_service_tells_of_a_misnamed_copy_beside_a_good_file(file, tmp_path):
    path = file(SAMPLE)
    (tmp_path / "yotbox.toml.rtf").touch()
    assert load_or_last_good(path, tmp_path / "data") == (
        load_config(path, None),
        f"{path}.rtf is not read; save it as plain text, named yotbox.toml, or remove it."
        " yotbox.toml is in use.",
    )


def test_an_unchanged_file_is_not_copied_again(file, tmp_path):
    load_or_last_good(file(SAMPLE), tmp_path)
    first = (tmp_path / LAST_GOOD).stat().st_ino
    load_or_last_good(file(SAMPLE), tmp_path)
    assert (tmp_path / LAST_GOOD).stat().st_ino == first


def test_a_data_directory_that_cannot_be_written_does_not_matter(file):
    path = file(SAMPLE)
    assert load_or_last_good(path, path / "data") == (load_config(path, None), None)


def test_the_manual_has_every_key_and_board_and_its_examples_load(file):
    manual = (ROOT / "docs/configuration.md").read_text()
    boards = (ROOT / "docs/boards.md").read_text()
    assert [key for key in KEYS if f"`{key.rpartition('.')[2]}`" not in manual] == []
    assert [name for name in BOARDS if f"`{name}`" not in boards] == []
    assert BOARDS.keys() <= set(re.findall(r"[\w.-]+", (ROOT / "systemd/yotbox.toml").read_text()))
    examples = re.findall(r"```toml\n(.*?)```", manual, flags=re.S)
    assert examples
    for example in examples:
        assert load_config(file(example), None).board not in BOARDS.values()
