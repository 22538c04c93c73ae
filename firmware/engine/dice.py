"""Five dice, and the cup that they are thrown from."""

import random
import re
from collections import deque
from collections.abc import Iterable

from firmware.engine.errors import InvalidInputError

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
POSITIONS = (1, 2, 3, 4, 5)


def read_faces(faces: str | Iterable[int]) -> Dice:
    """Any number of faces, as numbers or as text such as `353`, `3,5,3` or `3 5 3`."""
    if isinstance(faces, str):
        digits = re.sub(r"[\s,]", "", faces)
        if wrong := re.search("[^1-6]", digits):
            raise InvalidInputError(f"a die shows 1 to 6, not {wrong[0]!r} (in {faces!r})")
        return tuple(map(int, digits))
    numbers = tuple(faces)
    for face in numbers:
        if face not in FACES:
            raise InvalidInputError(f"a die shows 1 to 6, not {face!r}")
    return tuple(map(int, numbers))


def read_dice(dice: str | Iterable[int]) -> Dice:
    """Exactly five faces, from left to right."""
    faces = read_faces(dice)
    if len(faces) != len(POSITIONS):
        given = dice if isinstance(dice, str) else faces
        raise InvalidInputError(
            f"five dice are needed, as in 35336, but {given!r} has {len(faces)}"
        )
    return faces


class Cup:
    """The one source of faces for every seat.

    Faces come from the operating system's generator, or repeatably from `seed`.
    Any `loaded` faces come out first, in order.
    """

    def __init__(self, seed: int | None = None, *, loaded: str | Iterable[int] = ()) -> None:
        self._generator = random.SystemRandom() if seed is None else random.Random(seed)
        self._loaded = deque(read_faces(loaded))

    def throw(self, count: int) -> Dice:
        return tuple(self._next_face() for _ in range(count))

    def _next_face(self) -> int:
        return self._loaded.popleft() if self._loaded else self._generator.choice(FACES)
