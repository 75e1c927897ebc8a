"""Runs a game's expressions inside the compiler, with the code that the back ends write."""
