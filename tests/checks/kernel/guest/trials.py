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

from smbus2 import SMBus

MODULES = Path("/srv/modules")
HEADER = Path("/proc/header")
CONFIG = Path("/boot/firmware/yotbox.toml")
SAVES = Path("/var/lib/yotbox")
THREADS = Path("/sys/fs/cgroup/system.slice/yotbox.service/cgroup.threads")
HOLDS, ROLL = (5, 6, 13, 19, 26), 16
GAUGE = 0x57
BOUNCE = (0.0003, 0.0005, 0.0004, 0.0008)  # seconds between a switch's edges: 2 ms in all


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def show(name):
    return run("systemctl", "show", "--value", "--property", name, "yotbox")


def set_switch(pin, closed):
    os.write(switches, b"%d %d" % (pin, closed))


def move_switch(pin, closed):
    """Bounce at real-time priority, as metal does not wait for the CPU."""
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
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


def idle_seconds():
    return float(Path("/proc/uptime").read_text().split()[1])


def wake_ups(seconds):
    """How often in a second any thread of any of the service's processes goes to sleep."""

    def count():
        statuses = (Path(f"/proc/{thread}/status") for thread in THREADS.read_text().split())
        lines = (line for status in statuses for line in status.read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))

    before = count()
    time.sleep(seconds)
    return (count() - before) / seconds


def bouncing_presses():
    """200 presses on the self-test, many of them while it paints the one before."""
    set_switch(ROLL, True)
    idle = start('board = "yotbox"')
    set_switch(ROLL, False)
    time.sleep(1)
    pace = random.Random(0).uniform
    made = [
        [number % 5 + 1, press(HOLDS[number % 5], pace(0.04, 0.1), pace(0.03, 0.1))]
        for number in range(200)
    ]
    time.sleep(1)
    return {"idle_in_start": idle, "made": made, "counted": stop()}


def lcd():
    """Three throws, and then the panel is left to dim and go dark, and woken, and stopped."""
    start('board = "st7789"\n[timers]\ndim_after = 3\nsleep_after = 6', saved_game=True)
    facts = {"throws": [press(ROLL, 0.1, 2) for _ in range(3)], "status": show("StatusText")}
    time.sleep(2)
    facts |= {"dimmed_at": time.monotonic(), "wake_ups_dimmed": wake_ups(1)}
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
    """A panel on I2C, doctor with a button stuck, and the registers of a battery gauge."""
    start('board = "ssd1306"')
    facts = {"shown_at": time.monotonic()}
    stop()
    set_switch(HOLDS[2], True)
    doctor = ["/opt/yotbox/current/bin/yotbox", "doctor", "--json"]
    facts["doctor"] = json.loads(subprocess.run(doctor, stdout=subprocess.PIPE).stdout)["checks"]
    set_switch(HOLDS[2], False)
    (HEADER / "gauge").write_bytes(bytes(range(255, -1, -1)))
    with SMBus(1) as bus:
        facts["gauge_read"] = bus.read_i2c_block_data(GAUGE, 0x22, 2)
        bus.write_byte_data(GAUGE, 0x0B, 0x29)
    return facts | {"gauge": list((HEADER / "gauge").read_bytes())}


def add(archive, name, content):
    member = tarfile.TarInfo(name)
    member.size = len(content)
    archive.addfile(member, io.BytesIO(content))


def run_trials(archive):
    with (HEADER / "wires").open("rb") as wires:
        for trial in (bouncing_presses, lcd, killed, i2c):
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
