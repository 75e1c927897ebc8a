"""The game, the options and the workers that all the PDFs of one build share."""

from __future__ import annotations

from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, Outcome
from rulewright.emit.html.css.stylesheets import Style, style_of
from rulewright.emit.layout.complaint_places import Locator
from rulewright.emit.layout.job_results import JobResult
from rulewright.emit.layout.workers import Workers
from rulewright.emit.present.expansion import Additions
from rulewright.emit.present.print_options import PrintOptions
from rulewright.frozen import frozen
from rulewright.model.game import Game

if TYPE_CHECKING:
    from rulewright.emit.html.face_makers import FaceMakers


@frozen
class PrintRun:
    game: Game
    options: PrintOptions
    workers: Workers
    finished: list[Outcome[dict[str, bytes]]] = field(default_factory=list, compare=False)
    """The files of each part of the build that is done so far."""

    @property
    def paper(self) -> str:
        return self.options.paper or self.game.settings.paper

    @cached_property
    def additions(self) -> Additions:
        """What is to be printed: all of the game, or only what an expansion adds."""
        return Additions(self.game, None if self.options.whole else self.game.base)

    @cached_property
    def makers(self) -> FaceMakers:
        from rulewright.emit.html.face_makers import FaceMakers

        return FaceMakers(self.game, self.options.low_ink, self.options.stamp)

    @cached_property
    def book_style(self) -> Style:
        """Raises a Fault."""
        return style_of(self.game, "book/style.css")

    @cached_property
    def locator(self) -> Locator:
        return Locator(self.game)

    def diagnostics(self, made: JobResult, about: object = None) -> list[Diagnostic]:
        """A job's complaints, each at the place in the source that caused it."""
        return self.locator.diagnostics((complaint, about) for complaint in made.complaints)
