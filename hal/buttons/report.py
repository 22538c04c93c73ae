"""What the self-test shows of a switch. This module imports no driver, so screens may use it."""

from typing import NamedTuple

STUCK_AFTER = 5.0  # seconds


class SwitchReport(NamedTuple):
    name: str  # as in the configuration: "hold1", "roll", "left"
    down: bool
    presses: int
    bounces: int  # edges that came too soon after another
    stuck: bool
