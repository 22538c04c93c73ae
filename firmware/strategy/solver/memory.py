"""Telling glibc when to keep freed memory and when to return it (see mallopt(3))."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_WORKING_ARRAY = 8 * 2**20
_MARKER_BYTES = 2**16  # freeing less than this never shrinks a heap


def keep_freed_memory() -> None:
    """Stop glibc from returning each block's arrays to the kernel, only to fault them in again."""
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGEST_WORKING_ARRAY)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGEST_WORKING_ARRAY)


def heap_marker() -> bytearray:
    """An allocation in the calling thread's heap, for `return_freed_memory`."""
    return bytearray(_MARKER_BYTES)


def return_freed_memory(markers: list[bytearray] | None = None) -> None:
    """Give the kernel what is free in this thread's heap, and in those of the markers.

    A thread's heap outlives it, and `malloc_trim` cannot shrink it. Freeing a marker does.
    """
    if _GLIBC:
        markers = markers or []
        markers.append(heap_marker())
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 0)
        markers.clear()
        _GLIBC.malloc_trim(0)
        keep_freed_memory()
