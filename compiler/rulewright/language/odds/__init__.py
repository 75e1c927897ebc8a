"""The back end that writes Python to work out exact odds."""
