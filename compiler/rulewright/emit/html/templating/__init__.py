"""Running a game's Jinja templates safely, and what they are given."""
