"""Chapters, whose text may come from a file and whose entries are chosen by an expression."""

from rulewright.diagnostics import Snippet
from rulewright.kinds.typed import TypedRecord, Unread
from rulewright.linking.core.base import ComputeField, KindFields
from rulewright.linking.core.list_expressions import compile_list, printable
from rulewright.model.core_kinds import CHECK, FIGURE, RULE
from rulewright.model.prose import Prose
from rulewright.model.types import Primitive
from rulewright.runtime.entries import Entry


class ChapterFields(KindFields):
    def computed(self) -> dict[str, ComputeField]:
        return {"text": self._text, "entries": self._entries}

    def _text(self, chapter: Entry, record: TypedRecord) -> object:
        typed = self.linker.realise(record.get("text") or "", chapter)
        if (path := record.get("file")) is None:
            return typed
        file = self.linker.game.folder.read(path, record.node["file"].span)
        from_file = self.linker.realise(
            Unread(Snippet.whole(file.path, file.text), Primitive.PROSE), chapter
        )
        if not isinstance(typed, Prose):
            return from_file
        assert isinstance(from_file, Prose)
        return Prose.of((*typed.parts, "\n\n", *from_file.parts), from_file.span)

    def _entries(self, chapter: Entry, record: TypedRecord) -> object:
        if (source := record.get("entries")) is None:
            return ()
        # Rules and figures are no values of the language, but a chapter can print them all.
        for shape in self.linker.shapes.values():
            if shape.plural == source.strip() and shape.core in (RULE, FIGURE, CHECK):
                return tuple(self.linker.catalogues[shape.name])
        expression = compile_list(self.linker, source, {}, records=False)
        return printable(expression.value({}, self.linker.about(chapter)), source)
