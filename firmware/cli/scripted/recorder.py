"""Pictures and recordings of the mock panel."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from pathlib import Path

from PIL.Image import Image

from firmware.engine import InvalidInputError
from hal.mock.device import MockDevice

TICK = 10  # milliseconds: a GIF counts in hundredths of a second
SHORTEST, LONGEST = 20, 60_000  # a frame's milliseconds; viewers slow a shorter one down


class Recording:
    def __init__(self, device: MockDevice) -> None:
        self._clock = device.clock
        self._frames = [(self._now(), device.picture())]
        device.on_picture = self._add

    def save(self, path: Path) -> None:
        # Drop repeated pictures: Pillow would add up their durations, past what a GIF can hold.
        frames = [next(same) for _, same in groupby(self._frames, lambda frame: frame[1])]
        times, (first, *rest) = [at for at, _ in frames], [picture for _, picture in frames]
        lengths = [b - a for a, b in pairwise([*times, self._now()])]
        durations = [min(max(length, SHORTEST), LONGEST) for length in lengths]
        with _writing(path):
            first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)

    def _add(self, picture: Image) -> None:
        since = self._frames[-1][0]
        if self._now() - since < SHORTEST:
            self._frames[-1] = since, picture
        else:
            self._frames.append((self._now(), picture))

    def _now(self) -> int:
        return round(self._clock.now() * 1000 / TICK) * TICK


def save_screenshot(device: MockDevice, path: Path) -> None:
    with _writing(path):
        device.picture().save(path, "PNG")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidInputError(f"cannot write {path}: {error.strerror or error}") from error
