"""Perfect solitaire play, worked out with NumPy: each state's value, and each turn's best moves."""
