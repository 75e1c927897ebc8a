"""The stages in order, from a game's folder to its published files.

Each function imports its own heavy tools, so that a build with nothing to do stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.pipeline.loading import in_order, load, load_texts
    from rulewright.pipeline.making import Built, build, building, exporting, print_lists, reprint
    from rulewright.pipeline.parts import PARTS
    from rulewright.pipeline.pausing import Making, overlapped
    from rulewright.pipeline.players_lists import judge_lists, load_lists, load_players_file
else:

    def __getattr__(name):
        """Looks in the lightest module first, so that `check` imports nothing that writes files."""
        for module in ("loading", "parts", "pausing", "making", "players_lists"):
            if name in __all__ and name in (found := vars(import_module(f"{__name__}.{module}"))):
                return found[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "PARTS",
    "Built",
    "Making",
    "build",
    "building",
    "exporting",
    "in_order",
    "judge_lists",
    "load",
    "load_lists",
    "load_players_file",
    "load_texts",
    "overlapped",
    "print_lists",
    "reprint",
]
