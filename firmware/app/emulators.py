"""The console in a window, or in a terminal. Each loads its library only when it is chosen."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from dataclasses import replace
from functools import partial
from io import StringIO

from firmware.app.display import Display, panel_display
from firmware.app.wiring import Dependencies, run_console
from firmware.ui.text.lines import WIDTH
from firmware.ui.text.sheet import HEIGHT, PAGE_SIZE, styled_lines
from firmware.ui.views import View
from firmware.ui.words.window import legends, too_small
from hal.errors import HardwareError
from hal.mock.device import MockDevice


def in_window(device: MockDevice) -> Callable[[Dependencies], None]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for system in ("X11", "WAYLAND"):  # a task bar shows this name, which would be "__main__.py"
        os.environ.setdefault(f"SDL_VIDEO_{system}_WMCLASS", "yotbox")
    try:
        from hal.emulator.window import Window
    except ModuleNotFoundError as error:
        raise HardwareError(f"the window needs {error.name}; install yotbox[desktop]") from error
    panel = panel_display(device)
    window = Window(device, panel.target_at, legends())

    def show(view: View) -> None:
        window.typing, window.legends = view.typing, legends()
        panel.show(view)

    display = panel._replace(show=show, has_keyboard=True)
    return lambda deps: window.run(partial(run_console, device, deps, display))


def in_terminal(device: MockDevice) -> Callable[[Dependencies], None]:
    # blessed asks the terminal what it is, and would wait 5 s, twice, for one that is silent.
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.7")
    from hal.emulator.terminal import Terminal

    terminal = Terminal(device)
    display = Display(
        lambda view: terminal.show(styled_lines(view), too_small(WIDTH, HEIGHT)),
        (PAGE_SIZE, PAGE_SIZE),
        has_long_press=False,
        has_keyboard=True,
    )

    def run(deps: Dependencies) -> None:
        # Text does not dim, so a key that only woke the panel would seem lost.
        awake = deps._replace(config=replace(deps.config, dim_after=0, sleep_after=0))
        log = StringIO()  # shown afterwards, as it would be lost under the game
        try:
            with redirect_stderr(log):
                terminal.run(partial(run_console, device, awake, display))
        finally:
            sys.stderr.write(log.getvalue())

    return run
