"""The schema files of a game and of the standard library, and the names that join them."""

from functools import cache, cached_property
from pathlib import PurePosixPath

from rulewright import library
from rulewright.diagnostics import (
    AlreadyReported,
    Diagnostic,
    Fault,
    Snippet,
    SourceFile,
    did_you_mean,
)
from rulewright.frozen import frozen
from rulewright.kinds.keywords import SchemaNode, read_schema
from rulewright.kinds.layers.settings import merged_schema
from rulewright.model.folder import GameFolder, read_source
from rulewright.model.shapes import is_standard as is_standard
from rulewright.source.nodes import Scalar
from rulewright.source.reader import read_mapping

ARMY_SCHEMAS = (
    *("unit", "weapon", "option", "role", "currency", "army"),
    *("squad", "option_group", "option_pick", "squad_option", "amount", "number_range"),
)
"""These work together, so where one names another it means the game's version of that one."""
_ANY_KIND_SERVES = ("weapon", "keyword", "faction")
"""Armies only compare these and print their names, so a game's own kind will do for each."""
_RENAMED = "standard_"


@frozen(eq=False)
class Document:
    name: str
    file: SourceFile
    is_standard: bool
    schema: SchemaNode | None
    """None if it has a fault, which is already reported."""


@cache
def standard_documents() -> dict[str, Document]:
    files = {
        path.stem: read_source(path, f"std:{path.stem}")
        for path in sorted(library.SCHEMAS.glob("*.yaml"))
    }
    return {
        name: Document(name, file, True, read_schema(read_mapping(file)))
        for name, file in files.items()
    }


def _same_name(first: SourceFile, second: SourceFile) -> Fault:
    message = f"{first.path} is a schema of the same name"
    return Fault.at(second.at(), "duplicate-schema", message, "rename one of them")


class Documents:
    def __init__(self, files: dict[GameFolder, list[str]]) -> None:
        """`files` has the paths of each layer's schemas."""
        self.diagnostics: list[Diagnostic] = []
        self.own: dict[str, Document] = {}
        self.visible = dict(standard_documents())
        self._by_path = {document.file.path: document for document in self.visible.values()}
        by_name: dict[str, list[tuple[GameFolder, str]]] = {}
        for layer, paths in files.items():
            for path in paths:
                by_name.setdefault(PurePosixPath(path).stem, []).append((layer, path))
        for name, places in by_name.items():
            try:
                self._read(name, places)
            except Fault as fault:
                self.diagnostics += fault.diagnostics
                self._keep(Document(name, fault.diagnostics[0].span.file, False, None))

    def _read(self, name: str, places: list[tuple[GameFolder, str]]) -> None:
        files: dict[GameFolder, SourceFile] = {}
        for layer, path in places:
            file = layer.read(path)
            if (first := files.setdefault(layer, file)) is not file:
                self.diagnostics += _same_name(first, file).diagnostics
        nodes = [(layer, read_mapping(file)) for layer, file in files.items()]
        schema = read_schema(merged_schema(name, nodes, self.diagnostics))
        self._keep(document := Document(name, next(iter(files.values())), False, schema))
        self._by_path |= {file.path: document for file in files.values()}

    def add(self, name: str, file: SourceFile) -> None:
        if name in self.own:
            raise _same_name(self.own[name].file, file)
        self._keep(Document(name, file, False, read_schema(read_mapping(file))))

    def _keep(self, document: Document) -> None:
        self.visible[document.name] = self.own.setdefault(document.name, document)
        self._by_path[document.file.path] = document

    def home(self, typed: Snippet) -> Document | None:
        """The schema file that some text was typed in."""
        return self._by_path.get(typed.span.file.path)

    def find(self, reference: Snippet) -> Document:
        """The file that `ward`, `ward.yaml` or `std:spell` names."""
        home = self.home(reference)
        path = reference.partition("#")[0]
        if not path and home:
            return home
        name = path.removeprefix("std:").removeprefix("./").removeprefix("schemas/")
        if ":" in name or name.startswith("/") or ".." in name.split("/"):
            message = "a schema can only refer to the game's own schemas and the standard ones"
            raise Fault.at(reference.span, "outside-game", message)
        name = PurePosixPath(name).name.removesuffix(".yaml").removesuffix(".yml")
        only_standard = path.startswith("std:") or (home is not None and home.is_standard)
        known = standard_documents() if only_standard else self.visible
        if name not in known:
            message = f'there is no schema "{path}"'
            raise Fault.at(reference.span, "unknown-schema", message, did_you_mean(name, known))
        if home and home.is_standard and name in ARMY_SCHEMAS:
            return self.version_of(name)
        return known[name]

    def version_of(self, name: str) -> Document:
        """The game's schema that extends this standard one, or else the standard one."""
        extending = [one for one in self.own.values() if self._extends(one, name)]
        named = [one for one in extending if one.name == name]
        if named or extending:
            return (named or extending)[0]
        return self.visible.get(_RENAMED + name) or standard_documents()[name]

    def _extends(self, document: Document, name: str) -> bool:
        try:
            return self.standard(document) == name
        except Fault:
            return document.name == name  # Its fault is reported, and what needs it stays quiet.

    def lineage(self, document: Document) -> list[tuple[Document, SchemaNode]]:
        """A schema and those that it extends, the oldest first."""
        line: list[tuple[Document, SchemaNode]] = []
        while True:
            if document.schema is None:
                raise AlreadyReported
            line.insert(0, (document, document.schema))
            if (base := document.schema.get("x-extends")) is None:
                return line
            document = self.find(base)
            if any(document is earlier for earlier, _ in line):
                hint = f'the standard one is "std:{document.name}"'
                hint_or_none = hint if document.name in standard_documents() else None
                raise Fault.at(base.span, "bad-schema", "this schema extends itself", hint_or_none)

    def plural(self, document: Document) -> Scalar | None:
        """Its `x-plural`, which is inherited only from a schema of the same file name."""
        line = reversed(self.lineage(document))
        plurals = (schema.get("x-plural") for base, schema in line if base.name == document.name)
        return next(filter(None, plurals), None)

    def standard(self, document: Document) -> str | None:
        """The standard schema that it is or extends, if any.

        A kind that extends a record, or the reverse, has none: it takes only the fields.
        """
        oldest, schema = self.lineage(document)[0]
        is_alike = ("x-plural" in schema) == (self.plural(document) is not None)
        return oldest.name.removeprefix(_RENAMED) if oldest.is_standard and is_alike else None

    @cached_property
    def kinds(self) -> dict[str, Document]:
        """By plural. A game's kind hides a standard one that has the same plural."""
        kinds: dict[str, Document] = {}
        for document in sorted(self.visible.values(), key=lambda one: not one.is_standard):
            try:
                if (plural := self.plural(document)) is None:
                    continue
                if plural in kinds and not kinds[plural].is_standard:
                    message = f'"{plural}" is already the plural of {kinds[plural].name}'
                    raise Fault.at(plural.span, "duplicate-schema", message)
                kinds[str(plural)] = document
            except Fault as fault:
                self.diagnostics += fault.diagnostics
        self._fit_army_kinds(kinds)
        return kinds

    def _fit_army_kinds(self, kinds: dict[str, Document]) -> None:
        """A game whose units are not the standard ones gets none of the kinds that need those.

        Any other game gets them all, under another name where a schema of its own has theirs.
        """
        units = self.version_of("unit")
        has_standard_units = not units.is_standard or units in kinds.values()
        for name in (*ARMY_SCHEMAS, "keyword", "faction"):
            document = standard_documents()[name]
            if (plural := self.plural(document)) is None:
                continue
            if not has_standard_units:
                if kinds.get(plural) is document and name not in _ANY_KIND_SERVES:
                    del kinds[plural]
            elif self._serving(name, kinds) is document and document not in kinds.values():
                assert document.schema
                plural = Scalar.of(_RENAMED + plural, plural.span)
                schema = SchemaNode.of(document.schema | {"x-plural": plural}, document.schema.span)
                renamed = Document(_RENAMED + name, document.file, True, schema)
                kinds[str(plural)] = self.visible[renamed.name] = renamed

    def _serving(self, name: str, kinds: dict[str, Document]) -> Document:
        document = self.version_of(name)
        if document.is_standard and name in _ANY_KIND_SERVES:
            named = (one for one in kinds.values() if one.name == name)
            return next(named, None) or kinds.get(f"{name}s", document)
        return document

    def kind_for(self, name: Snippet) -> Document | None:
        """The kind that an `x-ref` names."""
        home = self.home(name)
        if home and home.is_standard and home.name in ARMY_SCHEMAS:
            document = self._serving(name, self.kinds)
            if document.is_standard and document not in self.kinds.values():
                own = self.kinds.get("units") or self.own["unit"]
                message = "the standard army, squad and option are made for the standard unit"
                hint = 'add "x-extends: std:unit" to this schema'
                raise Fault.at(own.file.at(), "bad-schema", message, hint)
            return document
        return next((one for one in self.kinds.values() if one.name == name), None)
