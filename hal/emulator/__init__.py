"""The mock device on a desktop: in a window, or in a terminal."""

__all__: list[str] = []
