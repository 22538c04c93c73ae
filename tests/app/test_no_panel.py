import pytest

from firmware.app import no_panel
from hal.boards import REFERENCE
from hal.errors import HardwareError
from hal.events import Button, Press, Stop
from hal.linux.checks import Check
from hal.linux.systemd import Service
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from hal.sound.tunes import Tune


@pytest.fixture
def device():
    return MockDevice(REFERENCE, VirtualClock())


@pytest.fixture
def wait(device, tmp_path, monkeypatch):
    def wait(*statuses):
        checks = (Check("panel", status, "it is silent") for status in statuses)
        monkeypatch.setattr(no_panel, "check_panel", lambda _: next(checks))
        return no_panel.wait_for_panel(device, Service(), tmp_path / "marker")

    return wait


def test_the_first_start_fails_and_the_next_clicks_until_the_panel_answers(
    wait, device, tmp_path, monkeypatch
):
    with pytest.raises(HardwareError, match="no panel to play on: it is silent"):
        wait("failed")
    monkeypatch.setattr(device.buzzer, "play", (played := []).append)
    device.post(Press(Button.ROLL, 0))
    assert wait("failed", "failed", "ok")
    assert (played, list(tmp_path.iterdir())) == ([Tune.PRESS], [])


def test_a_stop_ends_the_wait(wait, device, tmp_path):
    (tmp_path / "marker").touch()
    device.post(Stop())
    assert not wait("failed")
