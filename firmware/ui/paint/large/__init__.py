"""Painters for the screens of play in large print, which show less so that it can be bigger."""
