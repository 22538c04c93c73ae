"""Painters for colour panels, 128x128 and larger."""
