"""A Pi's files and a GPIO chip that only answers questions, for testing what yotbox says of them.

The real libraries meet a real kernel in tests/checks/kernel.
"""

import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import gpiod
from gpiod.line import Value

DEVICES = ("spidev0.0", "i2c-1")


def make_root(folder, devices=DEVICES, files=None):
    files = {"proc/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0", **(files or {})}
    files |= {f"dev/{name}": b"" for name in devices}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def fit(monkeypatch, root, chips=None, holders=None, grounded=(), modules=None):
    """Give `root` these chips, by number and label. A module given as None is not installed."""
    chips = {0: "pinctrl-bcm2835"} if chips is None else chips
    holders = holders or {}
    request = SimpleNamespace(get_value=lambda pin: Value(int(pin not in grounded)))

    def open_chip(path):
        label = chips[int(Path(path).name.removeprefix("gpiochip"))]
        if label is None:
            raise PermissionError(path)
        return SimpleNamespace(
            path=path,
            get_info=lambda: SimpleNamespace(label=label),
            get_line_info=lambda n: SimpleNamespace(used=n in holders, consumer=holders.get(n)),
            request_lines=lambda *_: nullcontext(request),
            close=lambda: None,
        )

    make_root(root, [f"gpiochip{number}" for number in chips])
    monkeypatch.setattr(gpiod, "Chip", open_chip)
    for name, module in {"spidev": SimpleNamespace(SpiDev=object), **(modules or {})}.items():
        monkeypatch.setitem(sys.modules, name, module)
    return root
