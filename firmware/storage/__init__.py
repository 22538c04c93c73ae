"""Every game's moves, the match, names and settings, in one SQLite database."""

__all__: list[str] = []
