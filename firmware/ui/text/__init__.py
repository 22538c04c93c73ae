"""Painters from views to lines of styled text, for terminals and for scripts."""
