"""The desktop's stand-in for the piezo: it plays whatever the mock pin is pulsing."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pygame

RATE, BUFFER = 44100, 256  # a buffer shorter than the shortest note
LOUDNESS = 2000  # of 32767: a square wave is harsh
LOOPS_A_SECOND = 10
STANDARD_ERROR = 2


class Speaker:
    """Silent where there is no audio device."""

    def __init__(self) -> None:
        with _stderr_silenced(), suppress(pygame.error):
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)

    def sound(self, hertz: int | None) -> None:
        if not pygame.mixer.get_init():
            return
        pygame.mixer.stop()
        if hertz:
            pygame.mixer.Sound(buffer=square_wave(hertz)).play(loops=-1)


@cache
def square_wave(hertz: int) -> bytes:
    """A whole number of cycles, so that it loops without a click."""
    cycles = hertz // LOOPS_A_SECOND
    count = round(cycles * RATE / hertz)
    halves = (2 * cycles * sample // count for sample in range(count))
    return array("h", (-LOUDNESS if half % 2 else LOUDNESS for half in halves)).tobytes()


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """ALSA prints a page of complaints when it finds no sound card."""
    saved = os.dup(STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as null:
            os.dup2(null.fileno(), STANDARD_ERROR)
        yield
    finally:
        os.dup2(saved, STANDARD_ERROR)
        os.close(saved)
