"""Judging moves against perfect play: hints, reviews, chances to win, and the reasons for them."""
