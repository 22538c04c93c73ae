"""Five dice, and the cup that they are thrown from."""

import random
import re
from collections import deque
from collections.abc import Iterable

from firmware.engine.errors import InvalidInputError

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
POSITIONS = (1, 2, 3, 4, 5)


def is_iterable(value: object) -> bool:
    try:
        iter(value)  # type: ignore[call-overload]
    except TypeError:
        return False
    return True


def read_positions(positions: Iterable[object]) -> frozenset[int]:
    """Positions of dice, from 1 on the left to 5."""
    given = tuple(positions)
    for position in given:
        if position not in POSITIONS:
            raise InvalidInputError(f"dice are at positions 1 to 5, not {position!r}")
    return frozenset(position for position in POSITIONS if position in given)


def read_faces(faces: str | Iterable[int]) -> Dice:
    """Any number of faces, as numbers or as text such as `353`, `3,5,3` or `3 5 3`."""
    if isinstance(faces, str):
        digits = re.sub(r"[\s,]", "", faces)
        if wrong := re.search("[^1-6]", digits):
            raise InvalidInputError(f"a die shows 1 to 6, not {wrong[0]!r} (in {faces!r})")
        return tuple(map(int, digits))
    if not is_iterable(faces):
        raise InvalidInputError(f"give dice as text or a list, such as '35336', not {faces!r}")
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
    """The source of random faces for all players.

    Faces come from the operating system's generator, or repeatably from `seed`.
    Any `loaded` faces come out first, in order.
    """

    def __init__(self, seed: int | None = None, *, loaded: str | Iterable[int] = ()) -> None:
        try:
            self._generator = random.SystemRandom() if seed is None else random.Random(seed)
        except TypeError:
            raise InvalidInputError(f"a seed is a whole number, not {seed!r}") from None
        self._loaded = deque(read_faces(loaded))

    def throw(self, count: int) -> Dice:
        if not hasattr(count, "__index__") or count < 0:
            raise InvalidInputError(f"give the number of dice to throw, not {count!r}")
        return tuple(self._next_face() for _ in range(count))

    def _next_face(self) -> int:
        return self._loaded.popleft() if self._loaded else self._generator.choice(FACES)
