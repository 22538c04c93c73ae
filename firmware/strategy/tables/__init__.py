"""The solver's results for a game: building them, and keeping them in memory and on disk."""
