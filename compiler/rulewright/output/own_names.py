"""The names by which an output folder is known, so that it is not read as part of a game."""

WORK_FOLDER = ".rulewright"
"""In an output folder: the cache, locks and unfinished files."""

MANIFEST = ".rulewright.json"
"""Lists the files that builds have put in a game's folder, so that no other file is touched."""
