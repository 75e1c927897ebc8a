"""The only code that writes what a build makes."""
