"""The two ways in which the engine says no."""


class InvalidInputError(ValueError):
    """Something that is never right: an unknown box, a die that shows 7, an empty name."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow at this point of the game."""
