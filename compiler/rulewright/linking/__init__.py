"""Typed entries to a Game: references, computed fields and prose."""
