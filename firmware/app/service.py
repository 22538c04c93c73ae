"""What the loop tells systemd, and asks of it."""

import logging

from firmware.engine import Game
from hal.errors import HardwareError
from hal.linux.systemd import Service
from hal.power import shutdown as power

log = logging.getLogger(__name__)


class System:
    def __init__(self, service: Service) -> None:
        self.deadline: float | None = None  # of the watchdog's next feed
        self._service = service
        self._ready = False

    def feed(self, now: float) -> None:
        interval = self._service.watchdog_interval
        if interval is not None and (self.deadline is None or self.deadline <= now):
            self._service.feed()
            self.deadline = now + interval

    def report(self, game: Game | None) -> None:
        """Call this once the game is on the panel."""
        if self._service.managed:
            self._service.status(_status(game))
        if not self._ready:
            self._service.ready()
            self._ready = True

    def power_off(self) -> str | None:
        """Ask for the shutdown. If it is refused, give the reason."""
        try:
            power.power_off()
        except HardwareError as error:
            log.error("%s", error)
            return str(error)
        return None


def _status(game: Game | None) -> str:
    if game is None:
        return "no game"
    if game.finished:
        return f"{game.rules.id}: finished"
    dice, held = ("".join(map(str, some)) or "none" for some in (game.dice, sorted(game.held)))
    return (
        f"{game.rules.id}: {game.player.name}, turn {game.turn}, throw {game.throws},"
        f" dice {dice}, held {held}"
    )
