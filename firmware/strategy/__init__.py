"""The solver, the computer players and the coach.

Start with `advisor`. Every other module here loads NumPy, which is slow on a Pi.
"""

__all__: list[str] = []
