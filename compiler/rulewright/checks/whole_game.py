"""Every check that needs the linked game."""

from collections.abc import Iterator
from contextlib import suppress

from rulewright.checks.heading_links import heading_link_faults
from rulewright.checks.judging import judge
from rulewright.checks.legal_squads import impossible_units
from rulewright.checks.loops import loop_faults
from rulewright.checks.offers import offer_faults
from rulewright.checks.plain_values import values_in_plain_text
from rulewright.checks.tables import Coverage
from rulewright.diagnostics import Diagnostic, Fault
from rulewright.linking.core.tables import row_spans
from rulewright.linking.game import Linked
from rulewright.model.core_kinds import DECK, TABLE
from rulewright.model.game import Game
from rulewright.model.names import file_stem


def check_game(linked: Linked) -> list[Diagnostic]:
    found = [*_tables(linked), *_decks(linked.game), *_file_names(linked.game)]
    found += heading_link_faults(linked)
    found += offer_faults(linked.game)
    found += values_in_plain_text(linked.game)
    # With entries missing, a check that counts or searches them would only echo that fault.
    return [*found, *judge(linked), *impossible_units(linked)] if linked.is_whole else found


def _tables(linked: Linked) -> Iterator[Diagnostic]:
    game = linked.game
    leads = {}
    for table in game.entries_of(TABLE):
        with suppress(Fault):
            spans = row_spans(linked.linker.typed[table])
            yield from Coverage(table).faults(game.origins[table].span, spans)
            for row, span in zip(table.rows, spans, strict=True):
                for following in (one for one in row.then if one.dice is None):
                    message = f'"then" rolls "{following.name}", which has no dice'
                    yield Diagnostic("wrong-type", message, span, 'give that table a "roll"')
            if (chances := game.row_chances.get(table)) and any(row.then for row in table.rows):
                whole = sum(chances)
                rows = zip(chances, table.rows, strict=True)
                leads[table] = [(float(chance / whole), row.then) for chance, row in rows if chance]
    yield from loop_faults(game, leads)


def _decks(game: Game) -> Iterator[Diagnostic]:
    for deck in game.entries_of(DECK):
        with suppress(Fault):
            if not deck.cards:
                span = game.origins[deck].of("cards")
                yield Diagnostic(
                    "empty-deck",
                    f'"{deck.name}" has no cards, so it is not printed',
                    span,
                    None,
                    "warning",
                )


def _file_names(game: Game) -> Iterator[Diagnostic]:
    """Decks and lists are printed to files named by their ids, and many disks ignore case."""
    for entries in (game.entries_of(DECK), [one.entry for one in game.lists]):
        named: dict[str, object] = {}
        for entry in entries:
            if (first := named.setdefault(file_stem(entry.id).casefold(), entry)) is not entry:
                message = f'"{entry.id}" has the file name of the one at {game.origins[first].span}'
                yield Diagnostic(
                    "duplicate-id", message, game.origins[entry].span, "give it another id"
                )
