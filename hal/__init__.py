"""What the box is: buttons, panel, buzzer and clock. It knows nothing of any game."""

__all__: list[str] = []
