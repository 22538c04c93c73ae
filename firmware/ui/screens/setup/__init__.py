"""Beginning a match: which game, who plays, and the matches that were put aside."""
