"""A game's files to typed entries."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span, did_you_mean
from rulewright.frozen import frozen
from rulewright.kinds.content import ContentReader, all_of
from rulewright.kinds.core.tables import row_schemas
from rulewright.kinds.documents import Documents, standard_documents
from rulewright.kinds.entries import EntryReader, TypedEntry
from rulewright.kinds.forms import Form
from rulewright.kinds.layers.changes import CHANGES, REMOVES, Changes
from rulewright.kinds.layers.files import with_own_files
from rulewright.kinds.layers.settings import merged_settings
from rulewright.kinds.shapes import Shapes
from rulewright.kinds.sheets.linked import LinkedSheet, LinkedSheets
from rulewright.kinds.typed import TypedRecord
from rulewright.model.folder import GameFolder, read_source
from rulewright.model.shapes import Shape
from rulewright.source import discovery
from rulewright.source.nodes import Mapping, Node, Scalar
from rulewright.source.reader import read_mapping


@frozen
class TypedGame:
    folder: GameFolder
    settings: TypedRecord
    shapes: Shapes
    entries: dict[str, dict[str, TypedEntry]]
    """By the kind's title, then by id."""
    lost: tuple[Span, ...]
    """Text that could not be read, and may hold entries."""
    schemas_are_sound: bool
    filed_kinds: tuple[str, ...]
    """The titles of the kinds that have a folder of one entry to a file."""
    sheets: tuple[LinkedSheet, ...]
    removed: dict[str, Span]
    """Where each entry was removed, by its id and by its name in snake case."""

    @property
    def forms(self) -> dict[str, Form]:
        """By title, for the kinds that the game names and all that those lead to."""
        return self.shapes.forms


class _Layer:
    """One folder's settings and lists, not yet typed."""

    def __init__(self, folder: GameFolder, files: list[str], documents: Documents) -> None:
        self.folder = folder
        self.content = ContentReader(documents)
        self.settings: Mapping | None = None
        try:
            self.settings = _settings_node(folder, files)
        except Fault as fault:
            self.content.diagnostics += fault.diagnostics
            files = [one for one in files if not discovery.is_misnamed_settings(one)]
        self.lists = self.content.game_lists(folder, files, self.settings)
        self.sheets = LinkedSheets(folder, files, documents, self.settings)

    def plurals(self) -> Iterator[str | None]:
        """Of the kinds that it has, changes or removes entries of."""
        for plural, node in self.lists:
            yield plural
            yield from node if plural in (CHANGES, REMOVES) and isinstance(node, Mapping) else ()
        yield from self.content.folders.values()
        yield from (sheet.plural for sheet in self.sheets.sheets)


def read_game(
    folder: GameFolder, out: Path | None = None, left_out: Iterable[Span] = ()
) -> Outcome[TypedGame]:
    """`left_out` has the extents of entries that are not to be read."""
    files = {layer: discovery.all_files(layer, out) for layer in folder.layers}
    documents = Documents({layer: discovery.schema_files(files[layer]) for layer in files})
    layers = [_Layer(layer, files[layer], documents) for layer in files]
    faults = [fault for layer in layers for fault in layer.content.diagnostics]
    lost = [span for layer in layers for span in layer.content.lost]
    rows = {
        schema
        for layer in layers
        for schema in (*row_schemas(documents, layer.lists), *layer.sheets.row_schemas())
    }
    has_words = any(one.settings and "words" in one.settings.span.file.text for one in layers)
    shapes = Shapes(documents, rows, has_words)
    # Making the shapes of the standard kinds that nothing names would take longer than most games.
    named = {plural for layer in layers for plural in layer.plurals()}
    forms = {
        plural: shapes.of(document)
        for plural, document in documents.kinds.items()
        if plural in named or not document.is_standard
    }
    if any(form.shape.standard == "option" for form in shapes.forms.values()):
        shapes.of_every_kind()  # An option's `only` is about squads and armies.
    settings_form = shapes.of(standard_documents()["game"])
    assert settings_form
    changes = Changes(folder, shapes.forms)
    changes.left_out.update(left_out)
    reader = EntryReader(shapes)
    for form in shapes.forms.values():
        faults += reader.value_reader.default_faults(form) if form.is_own else ()
    sound = not documents.diagnostics and not shapes.diagnostics

    def form_of(plural: Scalar, node: Node) -> Form | None:
        if not forms.get(plural):
            lost.append(node.span)
            if plural not in forms and not _may_be_declared(plural, documents):
                faults.append(_unknown_kind(plural, documents))
        return forms.get(plural)

    # A game's own kind may have either plural.
    editing = {CHANGES, REMOVES} - forms.keys()
    for layer in layers:
        for key, asked in (one for one in layer.lists if one.plural in editing):
            for plural, node in changes.kinds_in(key, asked):
                if kind := form_of(plural, node):
                    changes.add(layer.folder, key, kind, node)
    if changes.has_work:
        reader.apply(changes)
    for layer in layers:
        changes.layer = layer.folder
        for plural, node in layer.lists:
            if plural not in editing and (kind := form_of(plural, node)):
                reader.read_list(kind, node)
        layer.sheets.read_into(reader)
        faults += layer.sheets.diagnostics
        lost += layer.sheets.lost
    changes.report_unmet([*lost, *reader.lost])
    faults += changes.diagnostics
    if layers[-1].settings is None:
        nothing = Mapping.of({}, faults[0].span)
        settings = TypedRecord(settings_form, nothing, broken=set(settings_form.shape.by_key))
    else:
        nodes = [(one.folder, one.settings) for one in layers if one.settings is not None]
        settings = _settings(merged_settings(nodes, faults), reader, settings_form, faults)
    if not sound:
        lost += [all_of(one.file) for one in documents.own.values() if one.file.text] or [
            all_of(settings.node.span.file)
        ]
        reader.drop_unsound()
    filed = (
        forms.get(plural) for one in layers for plural in one.content.folders.values() if plural
    )
    titles = {form.shape.title for form in filed if form} & shapes.forms.keys()
    typed = (entry.record.node for kind in reader.entries.values() for entry in kind.values())
    game = TypedGame(
        with_own_files(folder, files, chain([settings.node], typed)),
        settings,
        shapes,
        reader.entries,
        (*lost, *reader.lost),
        sound,
        tuple(sorted(titles)),
        tuple(sheet for layer in layers for sheet in layer.sheets.sheets),
        changes.removed,
    )
    return Outcome(
        game, (*documents.diagnostics, *shapes.diagnostics, *faults, *reader.diagnostics)
    )


def read_players_file(game: TypedGame, file: Path, kinds: list[Shape]) -> Outcome[TypedGame]:
    """The same game with only the entries of one more file, which may be of these kinds."""
    content = ContentReader(game.shapes.documents)
    faults, lost = content.diagnostics, content.lost
    reader = EntryReader(game.shapes)
    forms = {shape.plural: game.forms[shape.title] for shape in kinds if shape.plural}
    for plural, node in content.lists_in(partial(read_source, file, str(file))):
        if plural in forms:
            reader.read_list(forms[plural], node)
        else:
            message = f'a list for this game cannot hold "{plural}"'
            faults.append(
                Diagnostic("unknown-kind", message, plural.span, did_you_mean(plural, forms))
            )
            lost.append(node.span)
    players = replace(game, entries=reader.entries, lost=(*lost, *reader.lost))
    return Outcome(players, (*faults, *reader.diagnostics))


def _may_be_declared(plural: str, documents: Documents) -> bool:
    """Whether a schema that has a fault mentions this plural, or may inherit it."""
    sound = set(documents.kinds.values())
    faulty = {fault.span.file.path for fault in documents.diagnostics}
    return any(
        plural in one.file.text
        or not one.file.text
        or plural in standard_documents().get(one.name, one).file.text
        for one in documents.own.values()
        if one not in sound and one.file.path in faulty
    )


def _unknown_kind(plural: Scalar, documents: Documents) -> Diagnostic:
    advice = f'to add it, write a file in schemas/ that has "x-plural: {plural}"'
    hint = did_you_mean(plural, documents.kinds, otherwise=advice)
    return Diagnostic(
        "unknown-kind", f'there is no kind of entry called "{plural}"', plural.span, hint
    )


def _settings_node(folder: GameFolder, files: list[str]) -> Mapping:
    misnamed = next(filter(discovery.is_misnamed_settings, files), None)
    if misnamed and discovery.SETTINGS_FILE not in files:
        span = Span(SourceFile((folder.shown / misnamed).as_posix()))
        message = f"a game's settings are read only from {discovery.SETTINGS_FILE}"
        raise Fault.at(span, "misplaced-file", message, "give this file exactly that name")
    return read_mapping(folder.read(discovery.SETTINGS_FILE))


def _settings(
    node: Mapping, reader: EntryReader, form: Form, faults: list[Diagnostic]
) -> TypedRecord:
    record = reader.value_reader.record(node, form, faults)
    id_ = record.values.get("id")
    if id_ is None:
        return record
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", id_):
        hint = "use plain letters, digits and _, as in lantern_run"
        faults.append(
            Diagnostic(
                "bad-id",
                f'"{id_}" cannot name a folder and a Python package',
                node["id"].span,
                hint,
            )
        )
    return record
