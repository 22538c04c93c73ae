"""Stands in for lgpio 0.2.2: the calls that gpiozero and we make, and the ways they fail."""

import json
import os
from pathlib import Path
from types import SimpleNamespace

# The real one makes a FIFO in the working directory, and opens it. Root ignores a directory's mode.
if Path.cwd().stat().st_mode & 0o200:
    Path(".lgd-nfy0").touch()
Path(".lgd-nfy0").open("rb").close()

RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
IN_USE, OUTPUT = 1, 2

machine = json.loads(os.environ["MACHINE"])
labels = {int(chip): label for chip, label in machine["chips"].items()}
holders = {int(pin): holder for pin, holder in machine["holders"].items()}
grounded = set(machine["grounded"])
modes, levels, pulses, callbacks, listeners = {}, {}, {}, {}, {}


class error(Exception):  # noqa: N801, N818
    def __str__(self):
        return repr(self.args[0])


def gpiochip_open(gpiochip):
    if gpiochip not in labels:
        raise error("can not open gpiochip")
    return gpiochip << 16


def gpiochip_close(_handle):
    modes.clear()


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle >> 16}", labels[handle >> 16]]


def gpio_get_line_info(_handle, gpio):
    holder = "lg" if gpio in modes else holders.get(gpio, "")
    return [0, gpio, IN_USE if holder else 0, f"GPIO{gpio}", holder]


def gpio_get_mode(_handle, gpio):
    return modes.get(gpio, 0)


def gpio_claim_input(handle, gpio, flags=0):
    assert labels[handle >> 16].startswith("pinctrl-"), "these lines are not on the header"
    if gpio in holders:
        raise error("GPIO busy")
    modes[gpio] = flags


def gpio_claim_output(handle, gpio, level=0):
    gpio_claim_input(handle, gpio, OUTPUT)
    gpio_write(handle, gpio, level)


def gpio_claim_alert(handle, gpio, _edges, flags=0):
    gpio_claim_input(handle, gpio, flags)


def gpio_free(_handle, gpio):
    del modes[gpio]


def gpio_read(_handle, gpio):
    if modes[gpio] & OUTPUT:
        return levels[gpio]
    return int(gpio not in grounded and bool(modes[gpio] & SET_PULL_UP))


def gpio_write(_handle, gpio, level):
    levels[gpio] = int(level)
    if gpio in listeners:
        listeners[gpio](level)


def gpio_set_debounce_micros(_handle, _gpio, micros):
    assert not micros, "this would delay every press and drop the short ones"


def tx_pwm(_handle, gpio, frequency, duty):
    if frequency > 10_000:
        raise error("bad PWM frequency")
    if frequency:
        pulses[gpio] = frequency, duty
    elif not pulses.pop(gpio, None):
        raise error("bad PWM micros")


def callback(handle, gpio, _edge, function):
    callbacks[gpio] = lambda level: function(handle >> 16, gpio, level, 0)
    return SimpleNamespace(cancel=lambda: callbacks.pop(gpio))


def ground(gpio):
    """Not lgpio's: a finger closes a switch."""
    grounded.add(gpio)
    callbacks[gpio](0)
