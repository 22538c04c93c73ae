"""Solving a table's blocks on several cores.

Threads are enough, because NumPy releases the GIL while it computes, and they share the tables.
A state's value depends only on states with fewer open boxes, so no result depends on the order
in which threads finish.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import groupby
from threading import current_thread, main_thread

from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.memory import heap_marker, return_freed_memory
from firmware.strategy.solver.model import Model

MAX_THREADS = 4  # each has its own working arrays, which the limit on memory must allow for
NICENESS = 5


def sweep(model: Model, blocks: Iterable[Numbers], solve_block: Callable[[Numbers], None]) -> None:
    """Solve the blocks of `Model.backwards`. Few are queued, so a cancelled build ends at once."""
    threads = min(cores(), MAX_THREADS)
    queued: deque[Future[None]] = deque()
    with _pool(threads) as pool:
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


@contextmanager
def _pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    """Threads that yield to the console, and whose working memory goes when they do."""
    markers: list[bytearray] = []
    # A command that builds on the main thread has no console. Only Linux gives a thread its own
    # priority.
    yields = current_thread() is not main_thread() and sys.platform == "linux"

    def start_thread() -> None:
        markers.append(heap_marker())
        if yields:
            os.nice(NICENESS)

    try:
        with ThreadPoolExecutor(threads, "solver", start_thread) as pool:
            yield pool
    finally:
        return_freed_memory(markers)
