"""A display for tests that read views, not pixels. Painting is most of a script's time."""

from firmware.app.display import panel_display
from firmware.ui.paint.panel import paint


def unpainted_display(device):
    """It paints only to find what a click has hit, and sends the panel nothing."""
    panel, shown = device.panel, []

    def show(view):
        shown[:] = [view]

    def target_at(x, y):
        return paint(shown[0], panel.size, panel.mono).target_at(x, y)

    return panel_display(device)._replace(show=show, target_at=target_at)
