"""The job that lays out a batch of cards. Naming it does not import WeasyPrint."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.emit.layout.weasy.engine import Engine
from rulewright.emit.html.cards.batch_page import BatchPage


def lay_out_faces(engine: Engine, setting: list[Any], htmls: list[str]) -> tuple[bytes, Any]:
    """The job, which can be named without importing WeasyPrint."""
    from rulewright.emit.layout.weasy.card_fitting import fit

    return fit(engine, BatchPage(*setting), htmls)
