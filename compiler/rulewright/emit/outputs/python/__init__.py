"""The Python package of a game."""
