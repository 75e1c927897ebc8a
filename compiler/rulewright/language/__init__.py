"""The rule language: parse, type-check, translate to Python."""
