"""Type aliases and small helpers for arrays and progress callbacks."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
ProgressCallback = Callable[[float], None]  # called with the fraction done, from 0 to 1


def windows(rows: Values, width: int) -> Values:
    """A sliding-window view: [row, start] is `rows[row, start : start + width]`."""
    return np.lib.stride_tricks.sliding_window_view(rows, width, axis=1)


def stage_progress(progress: ProgressCallback, start: float, end: float) -> ProgressCallback:
    """A callback that maps one stage's 0 to 1 onto `start` to `end` of the whole job."""
    return lambda done: progress(end - (1 - done) * (end - start))


def no_progress(_done: float) -> None:
    """No-op progress callback."""
