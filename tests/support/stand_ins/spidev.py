"""Stands in for spidev 3.8."""

far_end = None  # takes the device's name, its speed and the bytes


class SpiDev:
    __slots__ = ("_device", "max_speed_hz", "mode")

    def __init__(self):
        self._device = None

    def __setattr__(self, name, value):
        if name != "_device" and self._device is None:
            raise OSError(9, "Bad file descriptor")  # each setting is an ioctl
        if name != "_device" and not isinstance(value, int):
            raise TypeError(f"The {name} attribute must be an integer")
        super().__setattr__(name, value)

    def open(self, bus, device):
        self._device = f"dev/spidev{bus}.{device}"

    def close(self):
        self._device = None

    def writebytes2(self, values):
        if self._device is None:
            raise OSError(9, "Bad file descriptor")
        for start in range(0, len(values), 4096):
            far_end(self._device, self.max_speed_hz, values[start : start + 4096])
