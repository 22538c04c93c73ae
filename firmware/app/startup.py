"""Making start-up cheaper."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """For imports: what they create lives for ever, so collecting garbage among it is wasted."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
