"""Schemas, and the typing of entries by them."""
