"""The terminal: it takes lines of styled text and gives key events."""

from collections.abc import Callable, Sequence
from threading import Lock

import blessed

from hal.device import Device
from hal.display.text import Line, Span
from hal.emulator.loop import run_beside
from hal.events import NAMED_KEYS, Key

POLL = 0.1  # seconds between looks at the terminal's size
WHITE = (255, 255, 255)
KEY_NAMES = {f"KEY_{name.upper()}": name for name in NAMED_KEYS} | {"KEY_DELETE": "backspace"}


class Terminal:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._tty = blessed.Terminal()
        self._lock = Lock()
        self._lines: Sequence[Line] = ()
        self._drawn: dict[int, Line] = {}
        self._size = (0, 0)

    def run(self, firmware: Callable[[], None]) -> None:
        with self._tty.fullscreen(), self._tty.cbreak(), self._tty.hidden_cursor():
            run_beside(firmware, self._pump, self._device)

    def show(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._draw()

    def _pump(self) -> None:
        key = self._tty.inkey(POLL, esc_delay=0.05)
        if key.name in KEY_NAMES:
            self._device.post(Key(KEY_NAMES[key.name]))
        elif len(key) == 1 and key.isprintable():
            self._device.post(Key(str(key)))
        if self._size != (self._tty.width, self._tty.height):
            self._draw()

    def _draw(self) -> None:
        """Write the lines that changed, which keeps a tumble smooth over a slow link."""
        with self._lock:
            tty, lines, output = self._tty, self._lines, ""
            if self._size != (tty.width, tty.height):
                self._size, self._drawn, output = (tty.width, tty.height), {}, self._cleared()
            if not lines:
                return
            width = tty.length("".join(span.text for span in lines[0]))
            left, top = (tty.width - width) // 2, (tty.height - len(lines)) // 2
            if left < 0 or top < 0:
                plea = Span(f"Make this terminal at least {width}x{len(lines)}.", WHITE)
                output += tty.home + self._styled(plea)
                lines = ()
            for row, line in enumerate(lines):
                if self._drawn.get(row) != line:
                    self._drawn[row] = line
                    output += tty.move_xy(left, top + row) + "".join(map(self._styled, line))
            encoding = getattr(tty.stream, "encoding", None) or "utf-8"
            tty.stream.write(output.encode(encoding, "replace").decode(encoding))
            tty.stream.flush()

    def _cleared(self) -> str:
        """Black all over, even in a light terminal. Not every one clears to the present colour."""
        tty, blank = self._tty, Span(" " * self._tty.width, WHITE)
        rows = (tty.move_xy(0, row) + self._styled(blank) for row in range(tty.height))
        return str(tty.clear) + "".join(rows)

    def _styled(self, span: Span) -> str:
        tty = self._tty
        if tty.number_of_colors < 8:  # a light ground is all that marks the cursor
            style = str(tty.reverse) if sum(span.ground) > sum(span.ink) else ""
        else:
            style = tty.color_rgb(*span.ink) + tty.on_color_rgb(*span.ground)
        return f"{style}{tty.bold if span.bold else ''}{span.text}{tty.normal}"
