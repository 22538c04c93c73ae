import pytest

from hal.boards import BOARDS, REFERENCE
from hal.errors import HardwareError
from hal.linux import pi
from tests.support.pretend_pi import make_root, on_pi


def test_every_board_plays_without_rpi_gpio(tmp_path):
    results = on_pi(make_root(tmp_path), "play", *BOARDS)
    for board, result in zip(BOARDS.values(), results, strict=True):
        assert (result["shown"], result["heard"], result["off"]) == (True, ["ROLL"], True)
        assert result["pulsing"] == [pin for pin in (board.piezo, board.panel.light) if pin]
    assert results[0]["imported"] == ["luma.oled"]
    assert results[-1]["imported"] == ["luma.lcd", "luma.oled"]


@pytest.mark.parametrize(("number", "label"), [(4, "pinctrl-rp1"), (15, "pinctrl-bcm2711")])
def test_the_headers_chip_is_found_by_its_label(number, label, tmp_path):
    root = make_root(tmp_path, chips=(0, 1, number))
    [result] = on_pi(root, "play", "st7789", chips={0: "gpio-brcmstb", number: label})
    assert (result["heard"], result["imported"]) == (["ROLL"], ["luma.lcd"])


def test_it_starts_from_a_read_only_directory(tmp_path):
    shut = tmp_path / "shut"
    shut.mkdir(0o555)
    assert on_pi(make_root(tmp_path), "play", "yotbox", cwd=shut)[0]["shown"]


@pytest.mark.parametrize(
    ("machine", "message"),
    [
        ({"modules": {"lgpio": ""}}, "sudo apt install python3-lgpio"),
        ({"modules": {"spidev": "raise ImportError"}}, "sudo apt install python3-spidev"),
        ({"chips": {}}, "sudo adduser $USER gpio"),
        ({"holders": {19: "onewire@13"}}, "pins.hold4 and 'onewire@13' both use GPIO19 (header"),
        ({"holders": {25: "lg"}}, "sudo systemctl stop yotbox"),
    ],
)
def test_a_box_that_cannot_start_says_what_to_do(machine, message, tmp_path):
    assert message in on_pi(make_root(tmp_path), "play", "yotbox", **machine)[0]


def test_another_machine_says_that_it_is_no_pi(tmp_path):
    assert not pi.has_device(REFERENCE, tmp_path)
    with pytest.raises(HardwareError, match="not a Raspberry Pi"):
        pi.open_device(REFERENCE, tmp_path)


@pytest.mark.parametrize(("name", "other"), [("yotbox", "i2c-1"), ("sh1106", "spidev0.0")])
def test_a_bus_that_is_off_is_named(name, other, tmp_path):
    board, root = BOARDS[name], make_root(tmp_path, devices=[other])
    assert not pi.has_device(board, root)
    with pytest.raises(HardwareError, match=f"do_{board.panel.bus} 0"):
        pi.open_device(board, root)
    assert pi.has_device(board, make_root(tmp_path))


def test_a_pi_that_was_set_up_is_a_box_even_with_its_bus_off(tmp_path):
    root = make_root(tmp_path, devices=[])
    (root / "boot/firmware").mkdir(parents=True, exist_ok=True)
    (root / "boot/firmware/yotbox.toml").touch()
    assert pi.has_device(REFERENCE, root)


def test_a_bus_that_is_not_ours_names_its_group(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may use any file
    with pytest.raises(HardwareError, match=r"adduser \$USER spi"):
        pi.open_device(REFERENCE, make_root(tmp_path))
