"""A Game to files."""
