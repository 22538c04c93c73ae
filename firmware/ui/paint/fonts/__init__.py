"""Bitmap and outline fonts, their files, and fitting a text into a space."""
