"""A typed game to a Game."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from rulewright.diagnostics import Outcome, Snippet
from rulewright.frozen import frozen
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.values import heading
from rulewright.language import Blame, Evaluator, subject_name
from rulewright.linking.core import figures
from rulewright.linking.core.list_expressions import compile_list
from rulewright.linking.core.tables import chances_by_table
from rulewright.linking.keywords import LiveKeywords
from rulewright.linking.linker import Linker
from rulewright.linking.player_kinds import with_player_kinds
from rulewright.model.core_kinds import FIGURE, KEYWORD, TABLE
from rulewright.model.declared import Formula
from rulewright.model.game import Game, Origin, Validation
from rulewright.model.names import label
from rulewright.model.printing import ArmyList
from rulewright.model.translation import LABEL, NO_TRANSLATIONS, Translations
from rulewright.model.types import Named, Type
from rulewright.runtime.entries import Entry
from rulewright.runtime.translated import translated


@frozen
class Linked:
    """Where there were errors, a field at fault raises AlreadyReported when it is read."""

    game: Game
    evaluator: Evaluator
    linker: Linker
    is_whole: bool
    """False if a file or an entry could not be read at all."""


def link(typed: TypedGame, translations: Translations = NO_TRANSLATIONS) -> Outcome[Linked]:
    linker = Linker(typed, translations)
    settings = linker.make(typed.settings)
    program = linker.program()
    assert program.value
    linker.fill_all()
    shapes = dict(linker.shapes)
    for title, shape in linker.shapes.items():
        with linker.collecting():
            shapes[title] = linker.derived.with_types(shape, linker.shapes)
    grids = linker.core.charts.grids()
    for figure, entry in linker.entries_of(FIGURE):
        with linker.collecting():
            grids[figure] = figures.work_out(entry, linker.evaluator)
    entry_types = _generic_entry_types(linker)
    origins: dict[object, Origin] = {live: entry.origin for live, entry in linker.typed.items()}
    for shape in linker.shapes.values():
        if shape.core is KEYWORD and isinstance(
            kind := linker.catalogues[shape.name], LiveKeywords
        ):
            origins |= {
                one: replace(origins[one.without_value], allow={}) for one in kind.with_values
            }
    node = typed.settings.node
    origins[settings] = Origin(
        heading(node), node.span, {key: value.span for key, value in node.items()}, {}
    )
    listings = _listings(linker)
    game = Game(
        settings=settings,
        words=linker.words,
        locale=linker.locale,
        translations=translations,
        folder=typed.folder,
        shapes=with_player_kinds(shapes, program.value, listings),
        validations={
            title: Validation(form.constraints, form.defaults, form.nullable)
            for title, form in typed.forms.items()
            if title in shapes
        },
        catalogues=linker.catalogues,
        origins=origins,
        entry_types=entry_types,
        constants=linker.constants,
        program=program.value,
        row_chances=chances_by_table(linker.entries_of(TABLE)),
        grids=grids,
        lists=army_lists(linker, linker.typed),
        listings=listings,
        editor_schema=partial(_editor_schema, typed),
        read_prose=lambda text: linker.prose.read(
            text, lambda source: linker.evaluate(source, settings)
        ),
    )
    linked = Linked(game, linker.evaluator, linker, not typed.lost)
    return Outcome(linked, (*program.diagnostics, *linker.diagnostics))


def _editor_schema(typed: TypedGame) -> dict[str, Any]:
    from rulewright.kinds.editor_schema import editor_schema

    return editor_schema(typed)


def _generic_entry_types(linker: Linker) -> dict[Entry, Type]:
    types = {}
    for kind in linker.core.by_kind:
        if kind.parameters:
            for entry, _ in linker.entries_of(kind):
                with linker.collecting():
                    types[entry] = linker.entry_type(entry)
    return types


def _listings(linker: Linker) -> dict[str, tuple[tuple[Snippet, Formula], ...]]:
    """Compiles each `x-list`, even if the game has no such list, since a player will."""
    found = {}
    for title, shape in linker.shapes.items():
        if shape.listing and shape.is_content:
            with linker.collecting():
                cards = shape.listing.cards
                parts = [
                    compile_list(
                        linker, cards, {subject_name(shape, cards): Named(title)}, records=True
                    )
                ]
                parts += (
                    linker.evaluator.compile(total, {subject_name(shape, total): Named(title)})
                    for _, total in shape.listing.totals
                )
                found[title] = tuple((part.source, part.formula) for part in parts)
    return found


def _blame(linker: Linker, entry: Entry, part: str) -> Blame:
    return Blame(f'"{part}"', linker.span_of(entry), linker.derived.is_for_player)


def army_lists(linker: Linker, entries: Iterable[Entry]) -> tuple[ArmyList, ...]:
    """The cards and totals of each of these entries that is an army list."""
    lists = []
    for entry in entries:
        typed = linker.typed[entry]
        if (listing := typed.record.shape.listing) is None or typed.must_fail:
            continue
        with linker.collecting():
            scope, bindings = linker.names_in(entry, listing.cards)
            blame = partial(_blame, linker, entry)
            cards = compile_list(linker, listing.cards, scope, records=True).value(
                bindings, linker.about(entry), blame("cards")
            )
            totals = tuple(
                (
                    translated(linker.translations.known(LABEL, label(name))),
                    linker.locale.show(linker.evaluate(source, entry, blame(name))),
                )
                for name, source in listing.totals
            )
            lists.append(ArmyList(entry, tuple(cast(Iterable[object], cards)), totals))
    return tuple(lists)
