"""Why a move is good, or better than another.

`prospects` works out the figures, `pick` chooses the one fact that explains most, and each fact
has its own wordings.
"""
