"""The screens. `base.py` says what a screen is, and `resume.py` which one goes with a state."""
