"""Putting a console together around a device, and running it."""

import logging
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.app.archive import StoreArchive
from firmware.app.catch_up import CatchUp
from firmware.app.console import Console
from firmware.app.display import Display
from firmware.app.idle import IdleTimer
from firmware.app.jobs import Jobs
from firmware.app.navigator import Navigator
from firmware.app.save_gate import SaveGate, restore
from firmware.app.service import ServiceReporter
from firmware.app.workers import ParallelWorker, SerialWorker, Worker
from firmware.engine import Cup, Match
from firmware.engine.rules.catalogue import load_games
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.requests import Hardware, RunsOn, Services
from firmware.ui.screens.common.base import Push, Screen
from firmware.ui.screens.common.pages import notice
from firmware.ui.screens.system.menu import Goodbye
from firmware.ui.screens.system.selftest import SelfTest
from firmware.ui.state import State
from hal.config.load import Config
from hal.device import Device
from hal.errors import HardwareError
from hal.events import Button, Stop
from hal.linux.systemd import Service

FRAME_TIME = 1 / 30  # seconds
LAST_WRITE_TIME = 7.0  # seconds that a stop waits for the disk; the unit allows 10 in all

log = logging.getLogger(__name__)


class Dependencies(NamedTuple):
    """All that a console needs besides its device and its display."""

    config: Config
    cup: Cup
    store: Store
    advisor: Advisor
    service: Service = Service()
    config_error: str | None = None
    new_match: Match | None = None  # begun at once; the saved one is put aside
    games_dir: Path | None = None  # of house rules
    assumed_settings: Mapping[str, Any] = MappingProxyType({})  # in force, but not saved
    new_settings: Mapping[str, Any] = MappingProxyType({})  # as if chosen in the menu
    frame_time: float = FRAME_TIME
    copy_saves: Callable[[], str] | None = None  # runs on the disk's thread; returns what to say


def build_console(
    device: Device,
    deps: Dependencies,
    display: Display,
    disk: Worker,
    background: Worker,
    gauge: Worker | None = None,
) -> Console:
    """`gauge` reads the battery. Without it, `background` does."""
    # A mock box with a battery acts out its power-off, and then quits.
    can_power_off = deps.service.managed or (device.is_mock and device.battery is not None)
    blank = State(
        deps.cup,
        cache(partial(load_games, deps.games_dir)),
        display.page_sizes,
        display.has_long_press,
        display.has_keyboard,
        can_power_off=can_power_off,
        has_battery=device.battery is not None,
        can_copy_saves=deps.copy_saves is not None,
    )
    saved = restore(blank, deps.store.snapshot)
    saved = saved._replace(settings=saved.settings._replace(**deps.assumed_settings))
    state = saved._replace(settings=saved.settings._replace(**deps.new_settings))
    navigator = Navigator(state.begin_match(deps.new_match, first=0) if deps.new_match else state)
    for screen in _start_up_screens(navigator.state, device, deps.config_error):
        navigator.apply(Push(screen))
    gate = SaveGate(deps.store, disk, device.clock, saved)
    shut_down = _power_off if deps.service.managed else partial(device.post, Stop())
    battery = None
    if device.battery:
        from firmware.app.battery import BatteryMonitor

        battery = BatteryMonitor(
            device.battery, gauge or background, device.clock, deps.config.off_after, can_power_off
        )

    def read_hardware() -> Hardware:
        return Hardware(device.buttons.report(), battery is not None and battery.gauge.silent)

    services = Services(
        deps.advisor,
        StoreArchive(deps.store, gate),
        read_hardware=read_hardware,
        shut_down=partial(battery.power_off, shut_down) if battery else shut_down,
        copy_saves=deps.copy_saves,
    )
    workers = {RunsOn.LOOP: Worker(device.post), RunsOn.DISK: disk, RunsOn.BACKGROUND: background}
    catch_up = CatchUp(deps.store, deps.advisor, gate, disk, background, device.clock)
    jobs = Jobs(services, deps.advisor, workers, navigator.apply, catch_up)
    shown_notices: set[str] = set()

    def new_notices() -> Iterator[Screen]:
        if isinstance(navigator.screen, Goodbye):  # a notice on top would hold up the power-off
            return
        for title, text in [("Saved games", deps.store.notice), *jobs.notices]:
            if text and text not in shown_notices:
                shown_notices.add(text)
                yield notice(navigator.state, title, text)

    idle = IdleTimer(device.panel, deps.config.dim_after, deps.config.sleep_after)
    reporter = ServiceReporter(deps.service)
    return Console(
        device,
        navigator,
        gate,
        jobs,
        idle,
        reporter,
        new_notices,
        display,
        deps.frame_time,
        battery,
    )


def run_console(device: Device, deps: Dependencies, display: Display) -> None:
    """Play in real time until told to stop. Then go dark, save, and close the store."""
    disk, console = SerialWorker(device.post), None
    gauge = SerialWorker(device.post, "gauge") if device.battery else None
    try:
        console = build_console(device, deps, display, disk, ParallelWorker(device.post), gauge)
        console.run()
    finally:
        deps.service.stopping()
        if console:
            console.gate.flush()
        disk.start(deps.store.close)  # on that thread, because a hung write would hang this too
        device.buzzer.close()
        device.panel.sleep()
        if not disk.wait(LAST_WRITE_TIME):
            log.warning("the disk does not answer; the latest moves may not be saved")


def _start_up_screens(state: State, device: Device, config_error: str | None) -> Iterator[Screen]:
    down = device.buttons.down_at_start
    if Button.ROLL in down:
        yield SelfTest()
    elif down:
        names = " and ".join(str(button.value) for button in sorted(down))
        subject = f"Button {names} is" if len(down) == 1 else f"Buttons {names} are"
        yield notice(state, "Stuck?", f"{subject} held down. The others still work.")
    if config_error:
        yield notice(state, ("Configuration", "Config"), config_error)


def _power_off() -> str | None:
    """Ask systemd to shut down; it sends SIGTERM when it is time. Returns any refusal."""
    from hal.power.shutdown import power_off

    try:
        power_off()
    except HardwareError as error:
        log.error("%s", error)
        return str(error)
    return None
