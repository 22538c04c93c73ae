"""Run the firmware beside an emulator's own event loop."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from hal.device import Device
from hal.events import Stop


def run_beside(firmware: Callable[[], None], pump: Callable[[], None], device: Device) -> None:
    """Call `pump` on this thread, as window systems demand, until the firmware ends."""
    with ThreadPoolExecutor(1, "firmware") as pool:
        running = pool.submit(firmware)
        try:
            while not running.done():
                pump()
        finally:
            device.post(Stop())
    running.result()
