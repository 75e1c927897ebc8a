"""An army list as one PDF: its roster page, then a card for each unit."""

import io
from collections import Counter
from functools import partial
from pathlib import Path

from rulewright.diagnostics import Outcome, has_errors
from rulewright.emit.html.rosters import write_roster
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.books import start_book
from rulewright.emit.outputs.decks import start_list_cards
from rulewright.emit.outputs.started import Files, Started, together
from rulewright.model.names import file_stem

_CREATOR = "Rulewright army list"
"""In each PDF's own description, so that it can be told from a file that is not ours to replace."""


def start_lists(run: PrintRun, folder: str = "lists/") -> Started[Files]:
    """Lists of two kinds that have the same id get their kind in the file's name."""
    game = run.game
    ids = Counter(army.entry.id for army in game.lists)
    started: dict[str, Started[bytes]] = {}
    for army in game.lists:
        kind = f"{game.shape_of(army.entry).name}-" if ids[army.entry.id] > 1 else ""
        roster = start_book(run, partial(write_roster, game, army, run.paper, run.options.low_ink))
        cards = start_list_cards(run, army)
        started[f"{folder}{file_stem(kind + army.entry.id)}.pdf"] = partial(_joined, roster, cards)
    return together(started)


def _joined(roster: Started[bytes], cards: Started[bytes]) -> Outcome[bytes]:
    import pikepdf

    front, sheets = roster(), cards()
    found = (*front.diagnostics, *sheets.diagnostics)
    if has_errors(found) or not front.value:
        return Outcome(None, found)
    saved = io.BytesIO()
    with pikepdf.open(io.BytesIO(front.value)) as pdf:
        pdf.docinfo[pikepdf.Name.Creator] = _CREATOR
        with pikepdf.open(io.BytesIO(sheets.value)) if sheets.value else pikepdf.new() as rest:
            if preferences := rest.Root.get("/ViewerPreferences"):
                pdf.Root.ViewerPreferences = pdf.copy_foreign(rest.make_indirect(preferences))
                # On both sides of the paper, the first cards must not back on to the roster.
                if preferences.Duplex != pikepdf.Name.Simplex and len(pdf.pages) % 2:
                    pdf.add_blank_page().mediabox = pdf.pages[0].mediabox
            pdf.pages.extend(rest.pages)
            pdf.save(saved, deterministic_id=True)
    return Outcome(saved.getvalue(), found)


def is_roster(path: Path) -> bool:
    """Whether a file is a list that we printed, and so may be replaced."""
    import pikepdf

    if not path.is_file():
        return False
    try:
        with pikepdf.open(io.BytesIO(path.read_bytes())) as pdf:
            return bool(pdf.docinfo.get("/Creator") == _CREATOR)
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return False
