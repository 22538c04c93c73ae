"""Solving a table's blocks on several cores.

Threads are enough, because NumPy releases the GIL while it computes, and they share the tables.
A state's value depends only on states with fewer open boxes, so no result depends on the order
in which threads finish.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby

from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.model import Model

MAX_THREADS = 4  # each has its own working arrays, which the limit on memory must allow for
NICENESS = 5


def sweep(model: Model, blocks: Iterable[Numbers], solve_block: Callable[[Numbers], None]) -> None:
    """Solve the blocks of `Model.backwards`. Few are queued, so a cancelled build ends at once."""
    threads = min(cores(), MAX_THREADS)
    queued: deque[Future[None]] = deque()
    with ThreadPoolExecutor(threads, "solver", _yield_to_console) as pool:
        for _, independent in groupby(blocks, key=lambda block: model.open_count[block[0]]):
            for block in independent:
                if len(queued) == 2 * threads:
                    queued.popleft().result()
                queued.append(pool.submit(solve_block, block))
            while queued:
                queued.popleft().result()


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _yield_to_console() -> None:
    if sys.platform == "linux":  # elsewhere this would lower the whole process's priority
        os.nice(NICENESS)
