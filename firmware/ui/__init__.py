"""Screens turn events into the next screen, views say what is shown, painters show it."""

__all__: list[str] = []
