"""What the console does besides painting: save, think, sound, dim."""
