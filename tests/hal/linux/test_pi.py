import re
from types import SimpleNamespace

import pytest

from hal.boards import BOARDS, REFERENCE
from hal.errors import HardwareError
from hal.linux import pi
from hal.linux.remedies import IMAGE_MARKER, REMEDIES, remedy
from tests.support.pretend_pi import fit, make_root

SHELL_ADVICE = r"sudo|\bapt\b|\bpip\b|raspi-config|adduser|systemctl|run '|log in|/boot/"
FAULTS = [
    ({"modules": {"gpiod": SimpleNamespace()}}, 'pip install "gpiod>=2.2"'),  # version 1
    ({"modules": {"gpiod": None}}, 'pip install "gpiod>=2.2"'),
    ({"modules": {"spidev": None}}, "sudo apt install python3-spidev"),
    ({"chips": {0: None}}, "sudo adduser $USER gpio"),
    ({"holders": {19: "onewire@13"}}, "pins.hold4 and 'onewire@13' both use GPIO19 (header"),
    ({"holders": {25: "yotbox"}}, "sudo systemctl stop yotbox"),
]


def refusal(root):
    with pytest.raises(HardwareError) as error:
        pi.open_device(REFERENCE, root)
    return str(error.value)


@pytest.mark.parametrize(("number", "label"), [(4, "pinctrl-rp1"), (15, "pinctrl-bcm2711")])
def test_the_headers_chip_is_found_by_its_label(number, label, tmp_path, monkeypatch):
    fit(monkeypatch, tmp_path, chips={0: "gpio-brcmstb", 1: None, number: label})
    assert pi.header_chip(tmp_path).path.endswith(f"gpiochip{number}")


@pytest.mark.parametrize(("machine", "message"), FAULTS)
def test_a_device_that_cannot_start_says_what_to_do(machine, message, tmp_path, monkeypatch):
    assert message in refusal(fit(monkeypatch, make_root(tmp_path), **machine))


@pytest.mark.parametrize("machine", [machine for machine, _message in FAULTS])
def test_the_card_image_is_given_no_command_to_run(machine, tmp_path, monkeypatch):
    root = fit(monkeypatch, make_root(tmp_path, files={IMAGE_MARKER: b""}), **machine)
    assert not re.search(SHELL_ADVICE, refusal(root))


@pytest.mark.parametrize("fault", REMEDIES)
def test_every_remedy_has_a_form_that_needs_no_shell(fault, tmp_path):
    assert re.search(SHELL_ADVICE, remedy(fault, tmp_path))
    assert not re.search(
        SHELL_ADVICE, remedy(fault, make_root(tmp_path, files={IMAGE_MARKER: b""}))
    )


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
