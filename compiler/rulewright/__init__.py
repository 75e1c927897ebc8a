"""A rules compiler and content toolchain for tabletop games."""

__version__ = "0.1.0"
