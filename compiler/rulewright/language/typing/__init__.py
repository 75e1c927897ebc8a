"""From a syntax tree to a typed tree, checked against the game."""
