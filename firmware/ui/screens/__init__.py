"""The screens. `common/base.py` says what a screen is, and `play/resume.py` which one to show."""
