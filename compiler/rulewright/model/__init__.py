"""What a game is, once it has been read."""
