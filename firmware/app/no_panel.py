"""On the card image, a panel that does not answer: report it, then let the buttons be tested."""

from pathlib import Path

from hal.device import Device
from hal.errors import HardwareError
from hal.events import Press, Stop
from hal.linux.checks import check_panel
from hal.linux.systemd import Service
from hal.sound.tunes import Tune

MARKER = Path("/run/yotbox/no-panel")  # outlives the process; the image's `led` script reads it
RETRY = 3.0  # seconds


def wait_for_panel(device: Device, service: Service, marker: Path = MARKER) -> bool:
    """True once the panel answers, and False if told to stop first.

    Only a failure to start leaves a report on the card, so the first start without a panel fails.
    The next one waits for it. Meanwhile each press clicks, and no game is played unseen.
    """
    while (check := check_panel(device.board.panel)).status != "ok":
        if not marker.exists():
            marker.touch()
            raise HardwareError(f"there is no panel to play on: {check.detail}")
        service.keep_starting(10 * RETRY)
        retry_at = device.clock.now() + RETRY
        while (event := device.wait(retry_at)) is not None:
            if isinstance(event, Stop):
                return False
            if isinstance(event, Press):
                device.buzzer.play(Tune.PRESS)
    marker.unlink(missing_ok=True)
    return True
