"""Which tune goes with what."""

from firmware.ui.screens.base import Screen
from hal.sound.buzzer import Buzzer
from hal.sound.tunes import Tune


class Sounds:
    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer
        self._playing: Tune | None = None

    def accompany(self, screen: Screen, pressed: bool) -> None:
        """Call this after the frame has gone out, which must not wait for a note."""
        self._buzzer.muted = not screen.state.settings.sound
        tune = Tune.TUMBLE if screen.tumbling else Tune.FANFARE if screen.cheering else None
        if tune and tune is not self._playing:
            self._buzzer.play(tune)
        elif pressed:
            self._buzzer.play(Tune.PRESS)
        self._playing = tune
