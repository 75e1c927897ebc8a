"""The HTML of the rulebook and the reference sheet."""
