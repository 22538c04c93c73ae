"""The CAD model of the case, and the wiring diagram. The game does not import it."""
