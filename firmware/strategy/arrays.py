"""Names for the arrays that the strategy passes around, and for its progress reports."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
Progress = Callable[[float], None]  # is told what share of the work is done, from 0 to 1


def windows(rows: Values, width: int) -> Values:
    """A view in which [row, start] is that row's next `width` values."""
    return np.lib.stride_tricks.sliding_window_view(rows, width, axis=1)


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage of a longer job."""
    return lambda done: progress(start + done * (end - start))


def unwatched(_done: float) -> None:
    """Progress that nobody follows."""
