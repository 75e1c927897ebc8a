"""Tools for the author's day: new, serve, import and diff."""
