"""Putting a console together around a device, and running it."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.app.archive import StoreArchive
from firmware.app.battery import BatteryMonitor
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
from firmware.facts.saves import SaveNotice
from firmware.languages import ENGLISH
from firmware.storage.store import Snapshot, Store
from firmware.strategy.advisor import Advisor
from firmware.ui.requests import Hardware, RunsOn, Services
from firmware.ui.screens.common.base import Push, Screen
from firmware.ui.screens.common.pages import notice
from firmware.ui.screens.system.menu import Goodbye
from firmware.ui.screens.system.selftest import SelfTest
from firmware.ui.settings import Settings
from firmware.ui.state import State
from firmware.ui.words.notices import config_notice, saves_notice, stuck_notice
from hal.config.load import Config
from hal.device import Device
from hal.errors import HardwareError
from hal.events import Button, Stop
from hal.linux.systemd import Service
from hal.power import shutdown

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
    copy_saves: Callable[[Snapshot], SaveNotice] | None = None  # runs on the disk's thread
    erase_copies: Callable[[], None] | None = None  # likewise


class Notices:
    """What the store and the jobs have to tell, each thing once."""

    def __init__(self, store: Store, jobs: Jobs, navigator: Navigator) -> None:
        self._store = store
        self._jobs = jobs
        self._navigator = navigator
        self._told = 0  # how many of the store's
        self._shown: set[str] = set()  # the jobs' texts

    def new_screens(self) -> Iterator[Screen]:
        navigator = self._navigator
        if isinstance(navigator.screen, Goodbye):  # a notice on top would hold up the power-off
            return
        if news := self._store.notices[self._told :]:
            self._told += len(news)
            yield notice(navigator.state, *saves_notice(news))
        for title, text in self._jobs.notices:
            if text not in self._shown:
                self._shown.add(text)
                yield notice(navigator.state, title, text)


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
        is_unsaved=lambda: gate.unsaved,
        settings=Settings(language=deps.config.language or ENGLISH),
    ).with_settings(**deps.assumed_settings)
    saved = restore(blank, deps.store.snapshot).with_settings(**deps.assumed_settings)
    state = saved.with_settings(**deps.new_settings)
    navigator = Navigator(state.begin_match(deps.new_match, first=0) if deps.new_match else state)
    for screen in _start_up_screens(navigator.state, device, deps.config_error):
        navigator.apply(Push(screen))
    gate: SaveGate = SaveGate(deps.store, disk, device.clock, saved, blank.settings)
    shut_down = _power_off if deps.service.managed else partial(device.post, Stop())
    battery = None
    if device.battery:
        battery = BatteryMonitor(
            device.battery, gauge or background, device.clock, deps.config.off_after, can_power_off
        )

    def read_hardware() -> Hardware:
        return Hardware(device.buttons.report(), battery is not None and battery.gauge.silent)

    def on_edited(edited: State) -> None:
        navigator.rebase(edited)
        catch_up.restart(device.clock.now())
        _start_backup(deps.store, disk, background)

    copy_saves = deps.copy_saves
    services = Services(
        deps.advisor,
        StoreArchive(deps.store, gate, on_edited, deps.erase_copies),
        read_hardware=read_hardware,
        shut_down=partial(battery.power_off, shut_down) if battery else shut_down,
        copy_saves=(lambda: copy_saves(gate.snapshot)) if copy_saves else None,
    )
    workers = {RunsOn.LOOP: Worker(device.post), RunsOn.DISK: disk, RunsOn.BACKGROUND: background}
    catch_up = CatchUp(deps.store, deps.advisor, gate, disk, background, device.clock)
    jobs = Jobs(services, deps.advisor, workers, navigator.apply, catch_up)
    notices = Notices(deps.store, jobs, navigator)
    idle = IdleTimer(device.panel, deps.config.dim_after, deps.config.sleep_after)
    reporter = ServiceReporter(deps.service)
    console = Console(
        device,
        navigator,
        gate,
        jobs,
        idle,
        reporter,
        notices.new_screens,
        display,
        deps.frame_time,
        battery,
    )
    _start_backup(deps.store, disk, background)  # now that the first frame is up
    return console


def run_console(device: Device, deps: Dependencies, display: Display) -> None:
    """Play in real time until told to stop. Then go dark, save, back up, and close the store."""
    disk, console = SerialWorker(device.post), None
    gauge = SerialWorker(device.post, "gauge") if device.battery else None
    try:
        console = build_console(device, deps, display, disk, ParallelWorker(device.post), gauge)
        console.run()
    finally:
        deps.service.stopping()
        if console:
            console.gate.flush()
        device.buzzer.close()
        device.panel.sleep()
        _close_store(deps.store, disk)


def _start_backup(store: Store, disk: Worker, background: Worker) -> None:
    """Not on the disk's thread, where a save would wait for it. Only a rescue goes there."""

    def back_up() -> None:
        if store.back_up():
            disk.submit(store.repair, lambda _result: None, partial(log.warning, "no rescue: %s"))

    background.start(back_up)


def _close_store(store: Store, disk: SerialWorker) -> None:
    """On the disk's thread, because a hung write would hang this too."""
    end = time.monotonic() + LAST_WRITE_TIME
    if not disk.wait(LAST_WRITE_TIME):
        log.warning("the disk does not answer; the latest moves may not be saved")
        return
    disk.start(store.back_up)  # if time runs out, the next start makes it
    disk.start(store.close)
    disk.wait(end - time.monotonic())


def _start_up_screens(state: State, device: Device, config_error: str | None) -> Iterator[Screen]:
    down = device.buttons.down_at_start
    if Button.ROLL in down:
        yield SelfTest()
    elif down:
        yield notice(state, *stuck_notice(sorted(button.value for button in down)))
    if config_error:
        yield notice(state, *config_notice(config_error))


def _power_off() -> str | None:
    """Ask systemd to shut down; it sends SIGTERM when it is time. Returns any refusal."""
    try:
        shutdown.power_off()
    except HardwareError as error:
        log.error("%s", error)
        return str(error)
    return None
