"""Start-up, idling and memory of the real process, from Linux's own accounts of it.

Status 1 if a target is missed.
"""

import compileall
import gc
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from firmware.app.catch_up import FIRST_STEP
from firmware.storage.store import Store
from hal.boards import REFERENCE
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.benchmarks.measure import Report
from tests.support.handheld import Handheld
from tests.support.process import as_a_service

BARE_IMPORTS = [sys.executable, "-c", "import gpiozero, luma.oled.device, PIL.ImageDraw"]
STARTS = 31
IDLE = 10  # seconds
GAMES, WARM_UP = 100, 20
ROOT = Path(__file__).parents[2]
CONFIG = ROOT / "systemd/yotbox.toml"


def threads(pid, name):
    return [path.read_text() for path in Path(f"/proc/{pid}/task").glob(f"*/{name}")]


def field(status, name):
    return int(status.split(f"\n{name}:")[1].split()[0])


def cpu_seconds(pid):
    return sum(int(text.split()[0]) for text in threads(pid, "schedstat")) / 1e9


def wake_ups(pid):
    return sum(field(text, "voluntary_ctxt_switches") for text in threads(pid, "status"))


def resident_mb(pid):
    return field(Path(f"/proc/{pid}/status").read_text(), "VmRSS") / 1000


def bare_imports():
    with subprocess.Popen(BARE_IMPORTS) as process:
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def start_up(directory):
    with as_a_service(directory, "--config", CONFIG) as (process, _):
        return cpu_seconds(process.pid)


def memory_over_games(directory):
    """Resident MB after the first games, which fill the caches, and after 100 more."""
    device, sizes = MockDevice(REFERENCE, VirtualClock(), discard=True), []
    handheld = Handheld(
        "superyot", "Ann,comp", store=Store.open(directory), device=device, frame=0.1
    )
    while len(sizes) < WARM_UP + GAMES:
        was_finished = handheld.game.finished
        handheld.play("roll")
        if handheld.game.finished and not was_finished:
            gc.collect()
            sizes.append(resident_mb(os.getpid()))
    return sizes[WARM_UP - 1], sizes[-1]


def main(directory):
    report = Report()
    for package in ("firmware", "hal"):
        compileall.compile_dir(ROOT / package, quiet=1)
    store = Store.open(directory)
    Handheld("superyot", "Ann,Bo", store=store).play("roll*97 2")  # late in a game: most to replay
    store.close()
    pairs = [(start_up(directory), bare_imports()) for _ in range(STARTS)]
    ours, bare = map(median, zip(*pairs, strict=True))
    detail = f"{ours * 1e3:.0f} ms against {bare * 1e3:.0f} ms"
    report.at_most(
        "Start to first frame, CPU against imports", median(a / b for a, b in pairs), 2.0, detail
    )
    with as_a_service(directory) as (process, _):
        time.sleep(FIRST_STEP + 1)  # until it has looked, once, for past games to analyse
        before = wake_ups(process.pid)
        time.sleep(IDLE)
        report.at_most(f"Wake-ups in {IDLE} idle seconds", wake_ups(process.pid) - before, 0)
        report.at_most("Resident MB before the strategy loads", resident_mb(process.pid), 45)
    first, last = memory_over_games(directory)
    report.at_most(f"MB gained over {GAMES} games", last - first, 1, f"from {first:.1f}")
    return int(report.missed)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
