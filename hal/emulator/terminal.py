"""The terminal emulator: it draws lines of styled text and posts key events."""

import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from threading import Lock

import blessed

from hal.device import Device
from hal.display.text import Line, Span
from hal.emulator.loop import run_beside
from hal.events import NAMED_KEYS, Key, Stop

POLL = 0.1  # seconds between checks of the terminal's size, and of who has the terminal
WHITE = (255, 255, 255)
KEY_NAMES = {f"KEY_{name.upper()}": name for name in NAMED_KEYS} | {"KEY_DELETE": "backspace"}


class Terminal:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._tty = blessed.Terminal()
        # Skip bytes that are not in the locale's encoding. blessed has no option for this.
        if decoder := vars(self._tty).get("_keyboard_decoder"):
            decoder.errors = "ignore"
        self._lock = Lock()
        self._lines: Sequence[Line] = ()
        self._too_small = ""
        self._drawn: dict[int, Line] = {}
        self._size = (0, 0)
        self._modes: ExitStack | None = None  # undoes our modes; None while the shell has its own
        self._suspend_asked = self._resumed = False

    def run(self, firmware: Callable[[], None]) -> None:
        with ExitStack() as on_exit:
            if sys.platform != "win32":
                for number in (signal.SIGTSTP, signal.SIGCONT, signal.SIGHUP):
                    on_exit.callback(signal.signal, number, signal.signal(number, self._on_signal))
            on_exit.callback(self._release)
            run_beside(firmware, self._pump, self._device)

    def show(self, lines: Sequence[Line], too_small: str) -> None:
        """`too_small` is shown in place of lines that do not fit."""
        self._lines, self._too_small = lines, too_small
        self._draw()

    def _on_signal(self, number: int, _frame: object) -> None:
        if number == signal.SIGHUP:
            self._device.post(Stop())
        elif number == signal.SIGCONT:
            self._suspend_asked, self._resumed = False, True
        else:
            self._suspend_asked = True
            if not self._lock.locked():  # otherwise _pump does it, once the drawing is done
                self._suspend()

    def _suspend(self) -> None:
        """Ctrl-Z: give the terminal back to the shell, then stop as any program would."""
        self._release()
        if self._suspend_asked:  # false if the release itself was stopped and continued
            self._suspend_asked = False
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._on_signal)

    def _acquire(self) -> None:
        with self._lock:
            self._modes, self._size = ExitStack(), (0, 0)  # an unknown size redraws everything
            for mode in (self._tty.cbreak, self._tty.fullscreen, self._tty.hidden_cursor):
                self._modes.enter_context(mode())

    def _release(self) -> None:
        # A terminal that has hung up raises OSError or termios.error, which Windows lacks.
        with self._lock, suppress(Exception):
            modes, self._modes = self._modes, None
            if modes:
                modes.close()

    def _pump(self) -> None:
        if self._suspend_asked:
            self._suspend()
        if _in_background():
            time.sleep(POLL)
            return
        if self._resumed:  # after SIGSTOP, the shell has changed the modes behind our back
            self._resumed = False
            self._release()
        if self._modes is None:
            self._acquire()
        if self._size != (self._tty.width, self._tty.height):
            self._draw()
        self._read_key()

    def _read_key(self) -> None:
        try:
            key = self._tty.inkey(POLL, esc_delay=0.05)
        except (EOFError, OSError):  # the terminal has gone
            self._device.post(Stop())
            time.sleep(POLL)
            return
        if key.name in KEY_NAMES:
            self._device.post(Key(KEY_NAMES[key.name]))
        elif len(key) == 1 and key.isprintable():
            self._device.post(Key(str(key)))

    def _draw(self) -> None:
        """Write the lines that changed, which keeps a tumble smooth over a slow link."""
        with self._lock:
            tty, lines, output = self._tty, self._lines, ""
            if not lines or self._modes is None or _in_background():
                return
            if self._size != (tty.width, tty.height):
                self._size, self._drawn, output = (tty.width, tty.height), {}, self._blank_screen()
            width = tty.length("".join(span.text for span in lines[0]))
            left, top = (tty.width - width) // 2, (tty.height - len(lines)) // 2
            if left < 0 or top < 0:
                output += tty.home + self._styled(Span(self._too_small, WHITE))
                lines = ()
            for row, line in enumerate(lines):
                if self._drawn.get(row) != line:
                    self._drawn[row] = line
                    output += tty.move_xy(left, top + row) + "".join(map(self._styled, line))
            encoding = getattr(tty.stream, "encoding", None) or "utf-8"
            with suppress(OSError):  # after a hang-up, which _read_key turns into a Stop
                tty.stream.write(output.encode(encoding, "replace").decode(encoding))
                tty.stream.flush()

    def _blank_screen(self) -> str:
        """Paint every cell black: not all terminals clear to the current background colour."""
        tty, blank = self._tty, Span(" " * self._tty.width, WHITE)
        rows = (tty.move_xy(0, row) + self._styled(blank) for row in range(tty.height))
        return str(tty.clear) + "".join(rows)

    def _styled(self, span: Span) -> str:
        tty = self._tty
        if tty.number_of_colors < 8:  # without colours, mark the cursor by reverse video
            style = str(tty.reverse) if sum(span.ground) > sum(span.ink) else ""
        else:
            style = tty.color_rgb(*span.ink) + tty.on_color_rgb(*span.ground)
        return f"{style}{tty.bold if span.bold else ''}{span.text}{tty.normal}"


def _in_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:  # not our controlling terminal, so there is no job control
        return False
