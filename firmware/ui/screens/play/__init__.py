"""The screens of a game, from the title to the result."""
