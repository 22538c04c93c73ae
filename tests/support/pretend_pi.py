"""The `pi` backend in a process of its own, where stand-ins take lgpio's and spidev's place.

smbus2 is the real one, down to its ioctl.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
DEVICES = ("spidev0.0", "i2c-1")
ZERO_2_W = 0x902120


def make_root(folder, devices=DEVICES, chips=(0,), files=None):
    files = {"proc/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0", **(files or {})}
    files |= {f"dev/{name}": b"" for name in (*devices, *(f"gpiochip{n}" for n in chips))}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def on_pi(root, action, *boards, modules=None, cwd=None, **machine):
    """What `play` or `check`, below, gives for each board. `modules` replace the stand-ins."""
    machine = {"chips": {0: "pinctrl-bcm2835"}, "holders": {}, "grounded": [], **machine}
    own = root / "modules"
    own.mkdir(exist_ok=True)
    for name, source in {"RPi": "raise RuntimeError('no Pi 5')", **(modules or {})}.items():
        (own / f"{name}.py").write_text(source)
    path = os.pathsep.join(map(str, (own, HERE / "stand_ins", HERE.parents[1])))
    done = subprocess.run(
        [sys.executable, "-m", __name__, action, root, *boards],
        env={**os.environ, "PYTHONPATH": path, "MACHINE": json.dumps(machine)},
        cwd=cwd or root,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def connect_i2c(receive):
    import smbus2.smbus2 as smbus

    address = json.loads(os.environ["MACHINE"]).get("address", 0x3C)

    def ioctl(_fd, request, transfer):
        if request == smbus.I2C_RDWR:
            message = transfer.msgs[0]
            if message.addr != address:
                raise OSError(121, "Remote I/O error")
            receive(bytes(message)[0] == 0x40, bytes(message)[1:])

    smbus.ioctl = ioctl


def connect(spec, controller):
    import lgpio
    import spidev

    def far_end(device, speed, values):
        assert (device, speed) == (spec.device, spec.speed_hz)
        controller.receive(bool(lgpio.levels[spec.dc]), values)

    spidev.far_end = far_end
    lgpio.listeners = {spec.reset: controller.set_reset}
    if spec.light:
        lgpio.listeners[spec.light] = controller.set_light
    controller.set_reset(True)
    connect_i2c(controller.receive)
    return lgpio


def play(board, root):
    """Draw, press ROLL, sound a note, dim and close."""
    import gpiozero.pins.local

    from hal.errors import HardwareError
    from hal.linux import pi
    from hal.mock.clock import VirtualClock
    from hal.mock.device import mock_controller
    from hal.sound.tunes import Tune
    from tests.support.devices import events, noise, same

    gpiozero.pins.local.get_pi_revision = lambda: ZERO_2_W  # it reads the real /proc
    pi.Clock = VirtualClock
    try:
        device = pi.open_device(board, root)
    except HardwareError as error:
        return str(error)
    controller = mock_controller(board.panel, device.clock)
    lgpio = connect(board.panel, controller)
    device.panel.show(noise(device.panel))
    shown = same(controller.image(), noise(device.panel))
    lgpio.ground(board.switches["roll"])
    device.buzzer.play(Tune.FANFARE)
    device.panel.set_brightness(0.5)
    heard = [event.button.name for event in events(device, 0.05)]
    pulsing = sorted(pin for pin, (_hertz, duty) in lgpio.pulses.items() if duty)
    device.close()
    lgpio.grounded.clear()
    return {
        "shown": shown,
        "heard": heard,
        "pulsing": pulsing,
        "off": not (controller.awake or lgpio.pulses or lgpio.callbacks),
        "imported": sorted({"RPi", "luma.lcd", "luma.oled", "numpy", "pygame"} & set(sys.modules)),
    }


def check(board, root):
    from hal.linux.checks import check_system

    connect_i2c(lambda *_: None)
    return {name: f"{status}: {detail}" for name, status, detail in check_system(board, root)}


if __name__ == "__main__":
    from hal.boards import BOARDS

    action, root, *names = sys.argv[1:]
    print(json.dumps([globals()[action](BOARDS[name], Path(root)) for name in names]))
