"""All that one export of a game makes."""

from rulewright.diagnostics import Outcome
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.books import start_books
from rulewright.emit.outputs.editions import chosen_decks
from rulewright.emit.outputs.exports import tabletop_pieces
from rulewright.emit.outputs.exports.decks import start_deck_export
from rulewright.emit.outputs.exports.pieces import start_piece_export
from rulewright.emit.outputs.exports.tabletop_save import Exported, whole_save
from rulewright.emit.outputs.exports.targets import Export
from rulewright.emit.outputs.started import Files, Started, keeping_faults, together


@keeping_faults
def start_export(run: PrintRun, export: Export) -> Started[Files]:
    """With `--deck`, only those decks."""
    is_whole = not run.options.decks
    parts = {"books": _start_books(run, export)} if is_whole and export.target == "tts" else {}
    maker = run.makers.cards
    for deck in filter(run.additions.cards_of, chosen_decks(run)):
        parts[f"deck {deck.id}"] = start_deck_export(run, export, maker, deck)
    if is_whole:
        parts["pieces"] = start_piece_export(run, export)

    def finish() -> Outcome[Files]:
        made = together(parts)()
        if made.value is None:
            return Outcome(None, made.diagnostics)
        files = {name: data for one in made.value.values() for name, data in one.files.items()}
        if "books" in parts:
            things = [thing for one in made.value.values() for thing in one.things]
            files |= whole_save(run.game, things, export.url)
        named = {f"{export.folder}/{name}": data for name, data in files.items()}
        return Outcome(named, made.diagnostics)

    return finish


@keeping_faults
def _start_books(run: PrintRun, export: Export) -> Started[Exported]:
    started = start_books(run)

    def finish() -> Outcome[Exported]:
        made = started()
        books = None if made.value is None else tabletop_pieces.books(made.value, export.url)
        return Outcome(books, made.diagnostics)

    return finish
