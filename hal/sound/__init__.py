"""The piezo and its tunes."""
