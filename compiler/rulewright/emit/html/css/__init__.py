"""The stylesheets of a game's pages, and the faults in its own CSS."""
