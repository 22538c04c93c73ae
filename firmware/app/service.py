"""What the console tells systemd: that it is ready, that it is alive, and how the game stands."""

from firmware.engine import Game
from hal.linux.systemd import Service


class ServiceReporter:
    def __init__(self, service: Service) -> None:
        self.deadline: float | None = None  # of the watchdog's next feed
        self._service = service
        self._ready = False

    def feed_watchdog(self, now: float) -> None:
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
