"""The box itself: its menu, settings, manual, self-test and notices."""
