"""What the mock controllers share: commands with arguments, and RAM behind a window.

What a datasheet forbids, and what a model does not cover, raises ProtocolError.
"""

from abc import ABC, abstractmethod
from array import array
from typing import ClassVar

from PIL import Image, ImageOps

from hal.boards import PanelSpec, Resolution
from hal.clock import Clock


class ProtocolError(Exception):
    """Bytes that a real controller would not have understood."""


class Ram:
    """Cells of `depth` bytes, written row by row inside a window."""

    def __init__(self, size: Resolution, depth: int) -> None:
        self.size, self.depth = size, depth
        self.bytes = bytearray(b"\x5a\xc3\x96"[:depth] * size[0] * size[1])  # not blank at first
        self.reset_window()

    def reset_window(self) -> None:
        self.set_columns(0, self.size[0] - 1)
        self.set_rows(0, self.size[1] - 1)

    def set_columns(self, first: int, last: int) -> None:
        self._columns, self._byte = _checked(first, last, self.size[0]), 0

    def set_rows(self, first: int, last: int) -> None:
        self._rows, self._row = _checked(first, last, self.size[1]), first

    def rewind(self) -> None:
        self._row, self._byte = self._rows[0], 0

    def write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        width, done = self.depth * (right - left + 1), 0
        while done < len(data):
            part = data[done : done + width - self._byte]
            start = self.depth * (self._row * self.size[0] + left) + self._byte
            self.bytes[start : start + len(part)] = part
            done += len(part)
            self._byte = (self._byte + len(part)) % width
            if not self._byte:
                self._row = self._row + 1 if self._row < bottom else top

    def colours(self, swapped: bool) -> Image.Image:
        """The cells as pixels of 16 or 18 bits, red first unless swapped."""
        if self.depth == 3:
            order = "BGR" if swapped else "RGB"
            return Image.frombytes("RGB", self.size, bytes(self.bytes), "raw", order)
        words = array("H", self.bytes)
        words.byteswap()
        order = "RGB;16" if swapped else "BGR;16"  # Pillow names the low bits first
        return Image.frombytes("RGB", self.size, words.tobytes(), "raw", order)


class Controller(ABC):
    """A model of the controller chip of the panel that `fitted` describes."""

    ARGUMENTS: ClassVar[dict[int, int]]  # every command, and how many it takes
    FASTEST_HZ: ClassVar[int]  # on SPI
    RAM: ClassVar[tuple[Resolution, int]]  # at power-on: its size in cells, and the bytes in each

    def __init__(self, fitted: PanelSpec, clock: Clock) -> None:
        self.changes = 0  # goes up whenever the picture may have changed
        self._fitted = fitted
        self._clock = clock
        self._ram = Ram(*self.RAM)
        self.set_reset(high=fitted.reset is None)  # without the wire, a module resets itself

    @property
    def awake(self) -> bool:
        return self._on

    @property
    @abstractmethod
    def level(self) -> float:
        """The light's power, from 0 to 1."""

    def set_reset(self, high: bool) -> None:
        self._in_reset = not high
        self._command: int | None = None
        self._arguments = b""
        self._on = False  # as the commands for display on and off leave it
        self._inverted = False
        self._ram.reset_window()
        self._reset()
        self.changes += 1

    def receive(self, is_data: bool, values: bytes) -> None:
        if self._in_reset:
            raise ProtocolError("bytes while reset is low")
        self.changes += 1
        if is_data:
            self._data(values)
        else:
            for value in values:
                self._command_byte(value)

    def break_off(self) -> None:
        """A transfer has failed, so a command that lacks arguments is not the driver's mistake."""
        self._command = None

    def set_light(self, duty: float) -> None:
        """The level of the backlight pin."""
        raise ProtocolError("this panel has no backlight")

    def image(self) -> Image.Image:
        """What a player sees."""
        (left, top), (width, height) = self._fitted.offset, self._fitted.size
        if not self.awake:
            return Image.new("RGB", (width, height))
        image = self._picture().crop((left, top, left + width, top + height))
        image = image.rotate(90 * self._fitted.rotate, expand=True)  # undoes the driver's turn
        image = ImageOps.mirror(image) if self._fitted.mirror else image
        image = image if self._inverted == self._fitted.invert else ImageOps.invert(image)
        if self.level < 1:  # the eye sees about the square root of a light's power
            image = image.point([round(value * self.level**0.5) for value in range(256)] * 3)
        return image

    @property
    def _lacks_arguments(self) -> bool:
        return self._command is not None and len(self._arguments) < self.ARGUMENTS[self._command]

    def _command_byte(self, command: int) -> None:
        if self._lacks_arguments:
            raise ProtocolError(f"command {self._command:02X} lacks arguments")
        if command not in self.ARGUMENTS:
            raise ProtocolError(f"unknown command {command:02X}")
        self._command, self._arguments = command, b""
        self._add_arguments(b"")

    def _add_arguments(self, arguments: bytes) -> None:
        self._arguments += arguments
        if self._command is None or len(self._arguments) > self.ARGUMENTS[self._command]:
            raise ProtocolError("data that no command asked for")
        if not self._lacks_arguments:
            self._execute(self._command, self._arguments)

    @abstractmethod
    def _reset(self) -> None:
        """Set the registers to their power-on values."""

    @abstractmethod
    def _execute(self, command: int, arguments: bytes) -> None: ...

    @abstractmethod
    def _data(self, data: bytes) -> None: ...

    @abstractmethod
    def _picture(self) -> Image.Image:
        """All of the RAM as RGB, oriented as the panel shows it."""


class ColourController(Controller):
    """Data are pixels after the command to write RAM, and arguments after any other."""

    PIXELS_FOLLOW: ClassVar[int]  # the command to write RAM

    def _data(self, data: bytes) -> None:
        if self._command == self.PIXELS_FOLLOW:
            self._ram.write(data)
        else:
            self._add_arguments(data)


def _checked(first: int, last: int, count: int) -> tuple[int, int]:
    if not first <= last < count:
        raise ProtocolError(f"addresses {first} to {last} are outside the panel")
    return first, last
