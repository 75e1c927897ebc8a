"""The HTML of the fronts and backs of cards."""
