"""Lengths, and sizes of paper. Every length in print is in points."""

MM = 72 / 25.4
INCH = 72.0
PIXEL = INCH / 96
"""A CSS pixel."""
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH), "a5": (148 * MM, 210 * MM)}
