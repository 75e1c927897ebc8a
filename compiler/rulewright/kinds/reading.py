"""A game's files to typed entries."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Fault, Outcome, SourceFile, Span, did_you_mean
from rulewright.kinds import scalars
from rulewright.kinds.documents import Document, Documents, standard_documents
from rulewright.kinds.entries import EntryReader, TypedEntry
from rulewright.kinds.shapes import Form, Shapes
from rulewright.kinds.typed import TypedRecord
from rulewright.model.folder import GameFolder, read_source
from rulewright.model.names import hides_a_module
from rulewright.model.types import Shape
from rulewright.source import discovery
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.source.reader import read_documents, read_mapping


@dataclass(frozen=True)
class TypedGame:
    folder: GameFolder
    settings: TypedRecord
    shapes: Shapes
    entries: dict[str, dict[str, TypedEntry]]
    """By the kind's title, then by id."""
    lost: tuple[Span, ...]
    """Text that could not be read, and may hold entries."""
    schemas_are_sound: bool

    @property
    def forms(self) -> dict[str, Form]:
        """By title, for every kind that a file could hold."""
        return self.shapes.forms


class _List(NamedTuple):
    plural: Scalar
    node: Node


def read_game(folder: GameFolder, out: Path | None = None) -> Outcome[TypedGame]:
    files = discovery.all_files(folder, out)
    documents = Documents(folder, discovery.schema_files(files))
    faults = list(_links_outside(folder, files))
    lost: list[Span] = []
    reads = (partial(folder.read, name) for name in discovery.content_files(files))
    lists = [one for read in reads for one in _top_level(read, faults, lost)]
    shapes = Shapes(documents, set(_row_schemas(documents, lists)))
    forms = {plural: shapes.of(document) for plural, document in documents.kinds.items()}
    settings_form = shapes.of(standard_documents()["game"])
    assert settings_form
    reader = EntryReader(shapes)
    for form in shapes.forms.values():
        faults += reader.typist.default_faults(form) if form.is_own else ()
    sound = not documents.diagnostics and not shapes.diagnostics
    for one in lists:
        if kind := forms.get(one.plural):
            reader.read_list(kind, one.node)
            continue
        lost.append(one.node.span)
        if one.plural not in forms and not _may_be_declared(one.plural, documents):
            faults.append(_unknown_kind(one.plural, documents))
    settings = _settings(folder, reader, settings_form, faults)
    if not sound:
        lost += [_all_of(one.file) for one in documents.own.values() if one.file.text] or [
            _all_of(settings.node.span.file)
        ]
        reader.drop_unsound()
    game = TypedGame(folder, settings, shapes, reader.entries, (*lost, *reader.lost), sound)
    return Outcome(
        game, (*documents.diagnostics, *shapes.diagnostics, *faults, *reader.diagnostics)
    )


def read_guest(game: TypedGame, file: Path, kinds: list[Shape]) -> Outcome[TypedGame]:
    """The same game with only the entries of one more file, which may be of these kinds."""
    faults: list[Diagnostic] = []
    lost: list[Span] = []
    reader = EntryReader(game.shapes)
    forms = {shape.plural: game.forms[shape.title] for shape in kinds if shape.plural}
    for plural, node in _top_level(partial(read_source, file, str(file)), faults, lost):
        if plural in forms:
            reader.read_list(forms[plural], node)
        else:
            message = f'a list for this game cannot hold "{plural}"'
            faults.append(
                Diagnostic("unknown-kind", message, plural.span, did_you_mean(plural, forms))
            )
            lost.append(node.span)
    guest = replace(game, entries=reader.entries, lost=(*lost, *reader.lost))
    return Outcome(guest, (*faults, *reader.diagnostics))


def _links_outside(folder: GameFolder, files: list[str]) -> Iterator[Diagnostic]:
    for name in discovery.linked_folders(files):
        if not (folder.root / name).resolve().is_relative_to(folder.root):
            span = Span(SourceFile((folder.shown / name).as_posix()))
            hint = "copy the folder into the game, or start its name with _"
            yield Diagnostic(
                "outside-game", "this is a link to a folder outside the game", span, hint
            )


def _top_level(
    read: Callable[[], SourceFile], faults: list[Diagnostic], lost: list[Span]
) -> Iterator[_List]:
    try:
        file = read()
    except Fault as fault:
        faults += fault.diagnostics
        lost.append(_all_of(fault.diagnostics[0].span.file))
        return
    outcome = read_documents(file)
    faults += outcome.diagnostics
    if outcome.value is None:
        lost.append(_all_of(file))
    for document in outcome.value or ():
        if isinstance(document, Mapping):
            # Keys that start with _ or . are a place for anchors.
            yield from (
                _List(*pair) for pair in document.pairs() if not pair[0].startswith(("_", "."))
            )
        else:
            hint = (
                'start with the kind\'s plural, such as "cards:", and indent the entries below it'
            )
            faults += scalars.wrong_type(
                document, "a content file", "lists under kinds", hint
            ).diagnostics
            lost.append(document.span)


def _all_of(file: SourceFile) -> Span:
    return Span(file, 0, len(file.text))


def _row_schemas(documents: Documents, lists: list[_List]) -> Iterator[Document]:
    """The schemas that some table uses for its rows, which makes them extend the plain row."""
    for one in lists:
        kind = documents.kinds.get(one.plural)
        if kind and documents.standard(kind) == "table" and isinstance(one.node, Sequence):
            for table in one.node:
                if isinstance(table, Mapping) and isinstance(name := table.get("row"), Scalar):
                    try:
                        yield documents.find(name)
                    except Fault:
                        continue  # Reported when the table is read.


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


def _settings(
    folder: GameFolder, reader: EntryReader, form: Form, faults: list[Diagnostic]
) -> TypedRecord:
    try:
        node = read_mapping(folder.read(discovery.SETTINGS_FILE))
    except Fault as fault:
        faults += fault.diagnostics
        nothing = Mapping.of({}, fault.diagnostics[0].span)
        return TypedRecord(form, nothing, broken=set(form.shape.by_key))
    record = reader.typist.record(node, form, faults)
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
    elif hides_a_module(id_):
        message = f'a package named "{id_}" would hide the one that Python has'
        faults.append(Diagnostic("bad-id", message, node["id"].span, f'try "{id_}_game"'))
    return record
