"""The circuit board that takes the place of the deck and its wires. `make board` writes it."""
