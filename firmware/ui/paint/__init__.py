"""Painters: a view becomes an image for the panel, or lines of text for a terminal."""
