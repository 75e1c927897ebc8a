"""The job that lays out a batch of cards. Naming it does not import WeasyPrint."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulewright.emit.html.cards.batch_page import BatchPage

if TYPE_CHECKING:
    from rulewright.emit.layout.weasy.engine import Engine


def lay_out_faces(engine: Engine, batch_page: list[Any], htmls: list[str]) -> tuple[bytes, Any]:
    from rulewright.emit.layout.weasy.card_fitting import fit

    return fit(engine, BatchPage(*batch_page), htmls)
