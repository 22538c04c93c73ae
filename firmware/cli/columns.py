"""Lining up text in a terminal. Names may hold characters that take two cells, or none."""

from collections.abc import Sequence

from rich.cells import cell_len


def padded(texts: Sequence[str]) -> list[str]:
    """All as wide as the widest."""
    width = max(map(cell_len, texts))
    return [text + " " * (width - cell_len(text)) for text in texts]


def table(rows: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Each row's label, then its cells, right-aligned in columns of one width."""
    width = max(cell_len(cell) for _, cells in rows for cell in cells) + 2
    labels = padded([label for label, _ in rows])
    rights = ("".join(" " * (width - cell_len(cell)) + cell for cell in cells) for _, cells in rows)
    return [(label + right).rstrip() for label, right in zip(labels, rights, strict=True)]
