"""Where a screen can be clicked."""

from firmware.ui.paint.panel import paint


def targets(handheld):
    """The step that clicks the middle of each painted thing, and that thing, from the top down."""
    panel = handheld.device.panel
    canvas = paint(handheld.console.view, panel.size, panel.mono)
    found = [(canvas.pixels(area), target) for area, target in canvas.targets]
    found.sort(key=lambda each: each[0][1])
    return [(f"click:{(x + x2) // 2},{(y + y2) // 2}", what) for (x, y, x2, y2), what in found]
