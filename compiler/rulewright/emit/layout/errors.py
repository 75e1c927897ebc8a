"""What ends all layout at once. It is quick to import."""

from rulewright.diagnostics import Diagnostic
from rulewright.diagnostics.render import as_text


class PrintError(Exception):
    """This computer could not do the layout."""


class LayoutStoppedError(PrintError):
    """A fault that ends all layout of its game, since every other page may have it too."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(as_text(diagnostic))
        self.diagnostic = diagnostic
