"""The stages in order, from a game's folder to its published files.

Each function imports its own heavy tools, so that a build with nothing to do stays quick.
"""

from rulewright.pipeline.loading import in_order, load, load_players_file
from rulewright.pipeline.making import Built, build, export, print_lists, reprint
from rulewright.pipeline.parts import PARTS

__all__ = [
    "PARTS",
    "Built",
    "build",
    "export",
    "in_order",
    "load",
    "load_players_file",
    "print_lists",
    "reprint",
]
