"""Painters: a view becomes an image at the panel's own resolution."""
