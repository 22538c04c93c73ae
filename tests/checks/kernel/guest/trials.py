"""Runs in the guest, as root: plays with yotbox.service, and records what happens.

It judges nothing. Each trial's facts and wires go into a tar file on the guest's only disk.
"""

import io
import json
import os
import random
import shutil
import subprocess
import tarfile
import time
from pathlib import Path

MODULES = Path("/srv/modules")
HEADER = Path("/proc/header")
CONFIG = Path("/boot/firmware/yotbox.toml")
SAVES = Path("/var/lib/yotbox")
THREADS = Path("/sys/fs/cgroup/system.slice/yotbox.service/cgroup.threads")
HOLDS, ROLL = (5, 6, 13, 19, 26), 16
# The registers of a PiSugar 3 that has just started, unplugged, at 3,700 mV.
PISUGAR = {0x00: 3, 0x01: 0x0F, 0x02: 0b0111_1100, 0x03: 0b0100_0000, 0x22: 0x0E, 0x23: 0x74}
BOUNCE = (0.0003, 0.0005, 0.0004, 0.0008)  # seconds between a switch's edges: 2 ms in all


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def show(name):
    return run("systemctl", "show", "--value", "--property", name, "yotbox")


def set_switch(pin, closed):
    os.write(switches, b"%d %d" % (pin, closed))


def move_switch(pin, closed):
    """Bounce at real-time priority, as metal does not wait for the CPU."""
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(2))  # above the pulsers
    set_switch(pin, closed)
    for number, pause in enumerate(BOUNCE):
        time.sleep(pause)
        set_switch(pin, closed == number % 2)


def press(pin, down, up):
    """Returns the time of the first edge."""
    at = time.monotonic()
    for closed, seconds in ((True, down), (False, up)):
        move_switch(pin, closed)
        time.sleep(seconds)
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    return at


def start(config, saved_game=False):
    """Start the service. Returns the seconds for which the CPU was idle before it was ready."""
    CONFIG.write_text(config)
    shutil.rmtree(SAVES, ignore_errors=True)
    if saved_game:
        shutil.copytree("/srv/saved-game", SAVES)
    idle = idle_seconds()
    run("systemctl", "start", "yotbox")
    idle = idle_seconds() - idle
    time.sleep(1)
    return idle


def stop():
    """Stop the service. Returns the presses that it counted."""
    assert show("NRestarts") == "0"
    run("systemctl", "stop", "yotbox")
    assert show("Result") == "success"
    return json.loads((SAVES / "presses.json").read_text())


def limit_cpu(quota):
    limit = f"CPUQuota={quota}", "CPUQuotaPeriodSec=20ms"
    run("systemctl", "set-property", "--runtime", "yotbox", *limit)


def doctor():
    command = ["/opt/yotbox/current/bin/yotbox", "doctor", "--json"]
    report = subprocess.run(command, stdout=subprocess.PIPE).stdout
    return json.loads(report)["checks"] if report else []  # old code refuses a newer key


def idle_seconds():
    return float(Path("/proc/uptime").read_text().split()[1])


def real_time_threads():
    threads = map(int, THREADS.read_text().split())
    return sum(os.sched_getscheduler(thread) == os.SCHED_FIFO for thread in threads)


def wake_ups(seconds):
    """How often in a second any thread of any of the service's processes goes to sleep."""

    def count():
        statuses = (Path(f"/proc/{thread}/status") for thread in THREADS.read_text().split())
        lines = (line for status in statuses for line in status.read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))

    before = count()
    time.sleep(seconds)
    return (count() - before) / seconds


def bouncing_presses(quota=""):
    """200 presses on the self-test, many of them while it paints the one before."""
    set_switch(ROLL, True)
    idle = start('board = "yotbox"')
    set_switch(ROLL, False)
    limit_cpu(quota)
    time.sleep(1)
    pace = random.Random(0).uniform
    made = [
        [number % 5 + 1, press(HOLDS[number % 5], pace(0.04, 0.1), pace(0.03, 0.1))]
        for number in range(200)
    ]
    limit_cpu("")
    time.sleep(1)
    return {"idle_in_start": idle, "made": made, "counted": stop()}


def starved_presses():
    """The same, but the service may run for only 5 ms in every 20, so it sees bounces late."""
    return bouncing_presses(quota="25%")


def lcd():
    """Three throws, and then the panel is left to dim and go dark, and woken, and stopped."""
    start('board = "st7789"\n[timers]\ndim_after = 3\nsleep_after = 6', saved_game=True)
    facts = {"throws": [press(ROLL, 0.1, 2) for _ in range(3)], "status": show("StatusText")}
    time.sleep(2)
    facts |= {"dimmed_at": time.monotonic(), "wake_ups_dimmed": wake_ups(1)}
    facts["real_time_threads"] = real_time_threads()
    time.sleep(3)
    facts |= {"asleep_at": time.monotonic(), "wake_ups_asleep": wake_ups(20)}
    press(ROLL, 0.1, 1)
    facts["awake_at"] = time.monotonic()
    stop()
    return facts


def killed():
    """A HAT is killed while its backlight pulses."""
    start('board = "waveshare-lcd-1.3"\n[timers]\ndim_after = 1')
    time.sleep(1.5)
    facts = {"dimmed_at": time.monotonic() - 0.5}
    os.kill(int(show("MainPID")), 9)
    time.sleep(0.5)
    run("systemctl", "stop", "yotbox")
    return facts


def i2c():
    """A panel on I2C, and doctor with a button stuck."""
    start('board = "ssd1306"')
    facts = {"shown_at": time.monotonic()}
    stop()
    set_switch(HOLDS[2], True)
    facts["doctor"] = doctor()
    set_switch(HOLDS[2], False)
    return facts


def with_battery(board):
    """The title with a gauge, and then the panel is left to go dark."""
    start(f'board = "{board}"\nbattery = "pisugar3"\n[timers]\ndim_after = 2\nsleep_after = 3')
    facts = {"shown_at": time.monotonic()}
    time.sleep(3)
    facts |= {"asleep_at": time.monotonic(), "wake_ups_asleep": wake_ups(20)}
    facts["registers_in_play"] = list((HEADER / "gauge").read_bytes())
    stop()
    return facts | {"registers_after": list((HEADER / "gauge").read_bytes())}


def battery_and_spi():
    return with_battery("yotbox")


def battery_and_i2c():
    return with_battery("ssd1306") | {"doctor": doctor()}


TRIALS = (bouncing_presses, starved_presses, lcd, killed, i2c, battery_and_spi, battery_and_i2c)


def add(archive, name, content):
    member = tarfile.TarInfo(name)
    member.size = len(content)
    archive.addfile(member, io.BytesIO(content))


def run_trials(archive):
    with (HEADER / "wires").open("rb") as wires:
        for trial in TRIALS:
            print(f"trial: {trial.__name__}")
            add(archive, f"{trial.__name__}.json", json.dumps(trial()).encode())
            add(archive, f"{trial.__name__}.wires", wires.read())


if __name__ == "__main__":
    for module in sorted(MODULES.iterdir()):
        run("insmod", module)
    # These units become active only if our udev rule has tagged their devices.
    run(
        "systemctl",
        "start",
        "dev-yotbox-gpio.device",
        "dev-spidev0.0.device",
        r"dev-i2c\x2d1.device",
    )
    (HEADER / "gauge").write_bytes(bytes(PISUGAR.get(register, 0) for register in range(256)))
    switches = os.open(HEADER / "switch", os.O_WRONLY)
    results = io.BytesIO()
    try:
        with tarfile.open(fileobj=results, mode="w") as archive:
            run_trials(archive)
            add(archive, "journal", run("journalctl", "--output=cat", "--unit=yotbox").encode())
    except BaseException:
        subprocess.run(["journalctl", "--no-pager", "--lines=40", "--unit=yotbox"])
        raise
    # Only now is the disk touched: while the guest waits for the host, its clock runs wild.
    with Path("/dev/vda").open("wb") as disk:
        disk.write(results.getvalue())
        disk.flush()
        os.fsync(disk.fileno())
