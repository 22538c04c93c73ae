"""What the box does. The public library is `firmware.engine`."""

__version__ = "0.1.0"
__all__: list[str] = []
