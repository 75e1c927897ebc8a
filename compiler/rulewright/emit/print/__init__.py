"""Books and cards."""
