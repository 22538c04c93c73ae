"""The tunes for a press and for each animation."""

from firmware.ui.screens.common.base import Effect
from hal.sound.buzzer import Buzzer
from hal.sound.tunes import Tune

TUNES = {Effect.TUMBLE: Tune.TUMBLE, Effect.CHEER: Tune.FANFARE, Effect.PRAISE: Tune.FANFARE}


class Sounds:
    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer
        self._effect: Effect | None = None

    def update(self, effect: Effect | None, pressed: bool, enabled: bool) -> None:
        self._buzzer.muted = not enabled
        if effect and effect is not self._effect:
            self._buzzer.play(TUNES[effect])
        elif pressed:
            self._buzzer.play(Tune.PRESS)
        self._effect = effect
