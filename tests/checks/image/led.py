"""The emulated Pi's green LED."""

import re
from itertools import groupby, pairwise

from tests.checks.image.wires import GPIO_CLEAR, GPIO_SET

TRACING = "/sys/kernel/tracing"
FIRST_GPIO = 512  # the kernel's number for pin 0
PAUSE = 1.0  # seconds; a longer darkness ends a count


def history(pi):
    """Of a Zero's LED, which a low pin lights: * for each time lit, and . for each time dark."""
    lit, dark = (pi.model.peripherals + register for register in (GPIO_CLEAR, GPIO_SET))
    write = rf"addr ({lit:#x}|{dark:#x}) value {1 << pi.model.led:#x} "
    writes = re.findall(write, pi.trace.read_text())
    return "".join("*" if int(register, 16) == lit else "." for register, _ in groupby(writes))


def count_flashes(pi, after="true"):
    """The most flashes between pauses in the seconds after a command, by the kernel's trace."""
    log = pi.shell(
        f"mount -t tracefs tracefs {TRACING}; cd {TRACING}/events/gpio/gpio_value;"
        f" echo 'gpio == {FIRST_GPIO + pi.model.led}' >filter; echo 1 >enable;"
        f" {after}; sleep 6; echo 0 >enable; grep gpio_value {TRACING}/trace"
    )
    writes = re.findall(r"([\d.]+): gpio_value: \d+ set (\d)", log)
    edges = [float(at) for (_, old), (at, new) in pairwise(writes) if new != old]
    gaps = "".join("|" if end - start > PAUSE else "-" for start, end in pairwise(edges))
    return max(len(run) + 2 for run in gaps.split("|")) // 2
