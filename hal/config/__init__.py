"""The configuration file, and the board that it describes. Standard library only."""
