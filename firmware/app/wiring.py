"""Putting a console together around a box."""

from collections.abc import Callable
from dataclasses import dataclass, field

from firmware.app.console import FRAME, Console
from firmware.app.idle import Idle
from firmware.app.jobs import Errands
from firmware.app.save_gate import PATIENCE, Saver, restore
from firmware.app.service import System
from firmware.app.workers import ThreadWorker, Worker
from firmware.engine import Cup, Match
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.paint.panel import paint, room_on
from firmware.ui.screens.base import Screen
from firmware.ui.screens.reading import notice
from firmware.ui.screens.routes import resume
from firmware.ui.screens.selftest import SelfTest
from firmware.ui.state import State
from firmware.ui.views import PageSize, View
from hal.config.load import Config
from hal.device import Device
from hal.events import Button
from hal.linux.systemd import Service


@dataclass(frozen=True)
class Display:
    show: Callable[[View], None]
    room: PageSize


@dataclass(frozen=True)
class Dependencies:
    """All that a console needs besides its box."""

    config: Config
    cup: Cup
    store: Store
    advisor: Advisor
    service: Service = field(default_factory=Service)
    config_error: str | None = None
    new_match: Match | None = None  # begun at once, in place of the saved game
    frame: float = FRAME  # seconds from one picture of a movement to the next


def panel_display(device: Device) -> Display:
    panel = device.panel

    def show(view: View) -> None:
        panel.show(paint(view, panel.size, panel.mono).image)

    return Display(show, room_on(panel.size))


def assemble(
    device: Device, parts: Dependencies, display: Display, disk: Worker, thinker: Worker
) -> Console:
    blank = State(parts.cup, display.room, can_power_off=parts.service.managed)
    state = saved = restore(blank, parts.store.snapshot)
    if parts.new_match:
        state = saved.begin_game(parts.new_match, first=0)
    return Console(
        device,
        _first_screen(state, device, parts.config_error),
        display.show,
        Saver(parts.store, disk, saved),
        Errands(parts.advisor, parts.store, thinker),
        Idle(device, parts.config.dim_after, parts.config.sleep_after),
        System(parts.service),
        parts.frame,
    )


def run_console(device: Device, parts: Dependencies, display: Display) -> None:
    """Play in real time, until the box is told to stop."""
    disk = ThreadWorker(device.post)
    try:
        assemble(device, parts, display, disk, ThreadWorker(device.post)).run()
    finally:
        parts.service.stopping()
        disk.finish(PATIENCE)


def _first_screen(state: State, device: Device, config_error: str | None) -> Screen:
    screen, down = resume(state), device.buttons.down_at_start
    if Button.ROLL in down:
        screen = SelfTest(state, screen)
    elif down:
        names = " and ".join(str(button.value) for button in sorted(down))
        subject = f"Button {names} is" if len(down) == 1 else f"Buttons {names} are"
        screen = notice(screen, "Stuck?", f"{subject} held down. The others still work.")
    if config_error:
        text = f"{config_error}. The last good configuration is in use."
        screen = notice(screen, ("Configuration", "Config"), text)
    return screen
