"""Screens map presses to transitions, views say what is shown, and painters draw the views."""

__all__: list[str] = []
