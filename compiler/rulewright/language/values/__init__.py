"""The back end that writes Python to work out a value, rolling real dice."""
