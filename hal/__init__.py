"""The hardware layer: buttons, panel, buzzer and clock. It knows nothing of any game."""

__all__: list[str] = []
