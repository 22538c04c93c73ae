"""Lining up text in a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len


def padded(texts: Sequence[str]) -> list[str]:
    """All as wide as the widest. Names may hold characters that take two cells, or none."""
    width = max(map(cell_len, texts))
    return [text + " " * (width - cell_len(text)) for text in texts]
