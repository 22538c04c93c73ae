"""The engine's exceptions."""


class InvalidInputError(ValueError):
    """Input that is invalid in any position: an unknown box, a die of 7, an empty name."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow at this point of the game."""
