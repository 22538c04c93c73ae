"""The solver, the computer players and the coach.

Start with `advisor`. Every other module here imports NumPy, which is slow to load.

Terms used throughout:

- state: an index for everything about a card that affects its future (`card_state`).
- twins: states that differ only in an upper total, and have the same future (`card_state`).
- points to come: a state's value. It includes unused bonus rolls; all other points are banked.
- roll: five faces. hold: the faces kept for the next throw (`holds`).
- scoring: a way to end a turn, as a box and its points (`scorings`).
- step: the scorings that lead to the same state, whatever their points (`transitions`).
- utility: what a player maximises, given for each scoring (`turn`).
- ending: a state with at most two open boxes (`spread`).
"""
