"""Painters for one-colour panels of 128x64, where half the height needs other layouts."""
