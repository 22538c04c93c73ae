"""Looking back: records, past games, reviews and practice."""
