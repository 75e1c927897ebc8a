"""Puts a sheet's entries into a YAML file that is there already, and changes nothing else."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from rulewright.authoring.importing import tidy
from rulewright.authoring.importing.history import PastImport
from rulewright.authoring.importing.outline import Outline, OutlineNode, between
from rulewright.diagnostics import Diagnostic, Fault, SourceFile, Span
from rulewright.frozen import frozen
from rulewright.model.names import snake_case
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.source.reader import read_documents

_ELSEWHERE = "or import into a new file with --to NAME"


@frozen
class Update:
    plural: str
    entries: dict[str, dict[str, str]]
    """By id, in the sheet's order: the YAML of each key with its value."""
    keys: set[str]
    """The keys that the sheet has a column for."""
    numbered: set[str]
    last: PastImport | None
    """The last import of this sheet into this list."""
    others: list[PastImport]
    """The imports of other sheets into this list."""


@dataclass
class MergeResult:
    text: str = ""
    removed: list[str] = field(default_factory=list)
    """The entries that came from the sheet, and have no row any more."""
    kept: list[str] = field(default_factory=list)
    """The entries that are not in the sheet, and are not known to have come from it."""


class _Item(NamedTuple):
    """An entry in the file, as whole lines."""

    id: str
    node: Node
    part: OutlineNode
    start: int
    end: int


def merge(file: SourceFile, update: Update) -> MergeResult:
    """Raises a Fault where the import would lose something that an author typed."""
    if not file.text.endswith("\n"):
        file = SourceFile(file.path, f"{file.text}\n")
    return _Merge(file, update).run()


class _Merge:
    def __init__(self, file: SourceFile, update: Update) -> None:
        self.file, self.update, self.result = file, update, MergeResult()
        self.documents = _documents(file)
        self.outline = Outline(file.text)
        self.keys = update.keys | set(update.last.keys if update.last else ())
        """The keys that the sheet fills, or did the last time."""
        self.replaced: list[Node] = []

    def run(self) -> MergeResult:
        text, outline, update = self.file.text, self.outline, self.update
        lists = [
            (key, value)
            for document in outline.documents
            if document.kind == "keys"
            for key, value in document.pairs()
            if outline.typed(key).strip("\"'") == update.plural
        ]
        if len(lists) > 1:
            raise self._refusal(lists[1][0], f'this file has two lists of "{update.plural}"')
        if lists and lists[0][1].kind == "list" and not lists[0][1].is_bracketed:
            self.result.text = self._into_list(lists[0][1])
        else:
            entries = "\n".join(map(tidy.item, update.entries.values()))
            if not lists:
                self.result.text = f"{text}\n{tidy.list_key(update.plural)}{entries}".lstrip("\n")
            elif outline.typed(value := lists[0][1]) in ("", "[]"):
                end = outline.line_end(value.end)
                head = text[: value.start].rstrip(" ") + text[value.end : end]
                self.result.text = head + entries + text[end:]
            else:
                problem = 'this list is not written with a "- " before each entry'
                raise self._refusal(value, problem)
        self._verify()
        return self.result

    def _into_list(self, part: OutlineNode) -> str:
        """The sheet's entries take one another's places, so they follow the order of its rows."""
        text, items = self.file.text, list(self._items(part))
        own = self._own(items)
        dash = text.index("-", items[0].start) - items[0].start
        old = {item.id: item for item in own}
        new = [
            self._updated(old[id_], keys, dash) if id_ in old else tidy.item(keys, dash)
            for id_, keys in self.update.entries.items()
        ]
        # A comment above an entry moves with it. One above the first may be about the whole list.
        gaps = {item.start: text[above.end : item.start] for above, item in pairwise(items)}
        fresh = iter(
            (gaps.get(old[id_].start, "\n") if id_ in old else "\n") + entry
            for id_, entry in zip(self.update.entries, new, strict=True)
        )
        pieces, last = [], own[-1] if own else items[-1]
        for item in items:
            gap = gaps.get(item.start, "\n")
            if old.get(item.id) is not item:
                pieces.append(gap + text[item.start : item.end])
            elif item.id in self.update.entries:
                pieces.append(next(fresh))
            else:
                pieces.append(gap * bool(gap.strip()) + self._removed(item, dash))
            if item is last:
                pieces += fresh
        return text[: items[0].start] + "".join(pieces).lstrip("\n") + text[items[-1].end :]

    def _items(self, part: OutlineNode) -> Iterator[_Item]:
        plural, outline = self.update.plural, self.outline
        (nodes,) = (one[plural] for one in self.documents if plural in one)
        assert isinstance(nodes, Sequence)
        position = outline.line_start(part.start)
        dash = re.compile(r"(?m)^ *-(?=\s)")
        for node, item in zip(nodes, part.parts, strict=True):
            start = dash.search(self.file.text, position)
            assert start
            position = outline.line_end(item.end)
            yield _Item(_id_of(node), node, item, start.start(), position)

    def _own(self, items: list[_Item]) -> list[_Item]:
        """The entries that the import may replace or remove."""
        update, last = self.update, self.update.last
        past = set(last.ids if last else ())
        imported = past.union(*(one.ids for one in update.others))
        is_unrecorded = not last and not update.others and self._looks_imported(items)
        taken = Counter(item.id for item in items)
        own, faults = [], list[Diagnostic]()
        for item in items:
            # An author may have given an imported entry an id of its own.
            by_name = _id_of(item.node, "name")
            if item.id not in imported and by_name in past and by_name not in taken:
                item = item._replace(id=by_name)
            if item.id not in past and item.id not in update.entries:
                if not last and item.id:
                    self.result.kept.append(_name_of(item))
            elif (item.id in imported or is_unrecorded) and taken[item.id] < 2:
                own.append(item)
            else:
                message = f'the sheet has a row "{item.id}", but this entry did not come from it'
                hint = "delete this entry if the row is to replace it, or rename one of them"
                faults.append(Diagnostic("duplicate-id", message, self._span(item.part), hint))
        if faults:
            raise Fault(*faults)
        by_start = {item.start: item for item in own}
        items[:] = [by_start.get(item.start, item) for item in items]
        self.replaced = [item.node for item in own]
        return own

    def _looks_imported(self, items: list[_Item]) -> bool:
        """With no record: the file starts as an import writes it, or is mostly the sheet's rows."""
        _, _, rest = self.file.text.partition("\n")
        matches = sum(item.id in self.update.entries for item in items)
        return tidy.SCHEMA_LINE in self.file.text and (
            rest.startswith(tidy.list_key(self.update.plural)) or matches * 2 > len(items)
        )

    def _updated(self, item: _Item, keys: dict[str, str], dash: int) -> str:
        """Only the values that differ are written again. Keys that an author added stay."""
        outline, typed = self.outline, self.file.text[item.start : item.end]
        if typed == tidy.item(keys, dash):
            return typed
        node, (values,) = item.node, _documents(SourceFile("", "".join(keys.values())))
        assert isinstance(node, Mapping)
        changed = {
            key
            for key in (*node, *values)
            if (key in self.keys or key not in node) and node.get(key) != values.get(key)
        }
        if not changed:
            return typed
        if item.id in self.update.numbered and (added := self._added_keys(item, "id")):
            problem = (
                f'this numbered entry may now be another row, but has a "{added[0]}" of its own'
            )
            raise self._refusal(item.part, problem, "give the sheet a column called Id")
        if item.part.kind != "keys":
            raise self._refusal(item.part, "this entry repeats another, so it cannot be changed")
        pairs = item.part.pairs()
        first = pairs[0][0].start
        column = dash + 2 if item.part.is_bracketed else outline.column(first)
        indent = " " * column
        head = self.file.text[item.start : first]
        lines: dict[str, str] = {}
        if item.part.is_bracketed:
            self._refuse_anchors(item.start, first)
            head = self._comments(item.start, first, dash) + f"{' ' * dash}- "
        ends = [*(key.start for key, _ in pairs[1:]), item.end]
        for (key, value), end in zip(pairs, ends, strict=True):
            name = outline.typed(key).strip("\"'")
            if name in changed:
                self._refuse_anchors(key.start, end)
                new = tidy.indented(keys.get(name, ""), column)
                lines[name] = self._with_comments(new, key.start, end, column)
            elif item.part.is_bracketed:
                same = f"{indent}{outline.typed(key)}: {outline.typed(value)}\n"
                lines[name] = self._with_comments(same, value.end, end, column)
            else:
                lines[name] = indent + self.file.text[key.start : end].rstrip(" ")
        # A new key goes after the one that comes before it in the sheet.
        order, place = list(lines), 0
        for name in keys:
            if name in changed and name not in lines:
                lines[name] = tidy.indented(keys[name], column)
                order.insert(place, name)
            place = order.index(name) + 1 if name in lines else place
        return head + "".join(map(lines.__getitem__, order)).removeprefix(indent)

    def _removed(self, item: _Item, dash: int) -> str:
        """The comments of an entry that is removed, which stay in the file."""
        if added := self._added_keys(item, "id"):
            problem = (
                f'this entry has no row in the sheet any more, but has a "{added[0]}" of its own'
            )
            fix = "delete the entry, or give it the name that its row has now"
            raise self._refusal(item.part, problem, fix)
        self._refuse_anchors(item.start, item.end)
        self.result.removed.append(_name_of(item))
        return self._comments(item.start, item.end, dash)

    def _added_keys(self, item: _Item, *but: str) -> list[str]:
        keys = item.node if isinstance(item.node, Mapping) else ()
        return [key for key in keys if key not in self.keys and key not in but]

    def _with_comments(self, lines: str, start: int, end: int, column: int) -> str:
        """New lines, and the comments of the text that they replace."""
        comments = between(self.outline.comments, start, end)
        if comments and lines and comments[0][0] < self.outline.line_end(start):
            first, _, rest = lines.partition("\n")
            if not rest or re.search(r":( [|>][-+\d]*)?$", first):
                lines, start = f"{first} {comments[0][1]}\n{rest}", comments[0][0] + 1
        return lines + self._comments(start, end, column)

    def _comments(self, start: int, end: int, column: int) -> str:
        comments = between(self.outline.comments, start, end)
        return "".join(f"{' ' * column}{comment}\n" for _, comment in comments)

    def _refuse_anchors(self, start: int, end: int) -> None:
        for place, name in between(self.outline.anchors, start, end):
            part = OutlineNode("text", place, place + len(name) + 1, [])
            problem = f"the sheet changes what the anchor &{name} marks"
            raise self._refusal(part, problem, "move the anchor out of the sheet's entries")

    def _verify(self) -> None:
        """Reads the new text back: aliases and unusual layouts can make an edit reach further."""
        plural, entries = self.update.plural, self.update.entries
        after = read_documents(SourceFile(self.file.path, self.result.text)).value
        if after is not None and all(isinstance(one, Mapping) for one in after):
            ids = set(entries)
            rest = _apart(self.documents, plural, self.replaced)
            listed = [item for one in after for item in _list_in(one, plural)]
            hand_named = {_id_of(node) for node in self.replaced}
            written = [item for item in listed if _id_of(item) in ids or _id_of(item) in hand_named]
            rest_after = _apart(after, plural, written)
            expected = _documents(
                SourceFile("", "all:\n" + "".join(map(tidy.item, entries.values())))
            )
            outline = Outline(self.result.text)
            if (
                rest_after == rest
                and len(written) == len(entries)
                and all(map(self._holds, written, _list_in(expected[0], "all")))
                and _words(outline.comments) == _words(self.outline.comments)
                and _words(outline.anchors) == _words(self.outline.anchors)
            ):
                return
        problem = "the sheet's entries cannot be changed here without changing others"
        fix = "take out the aliases (*name) that lead to or from them"
        raise self._refusal(OutlineNode("text", 0, 0, []), problem, fix)

    def _holds(self, entry: Node, row: Node) -> bool:
        assert isinstance(entry, Mapping) and isinstance(row, Mapping)
        return all(entry.get(key) == row.get(key) for key in self.keys)

    def _span(self, part: OutlineNode) -> Span:
        return Span(self.file, part.start, part.end)

    def _refusal(self, part: OutlineNode, problem: str, fix: str = "change that") -> Fault:
        message = f"{problem}, so nothing was imported"
        return Fault.at(self._span(part), "import-refused", message, f"{fix}, {_ELSEWHERE}")


def _documents(file: SourceFile) -> list[Mapping]:
    outcome = read_documents(file)
    if outcome.value is None:
        raise Fault.of(outcome.diagnostics)
    documents = []
    for document in outcome.value:
        if not isinstance(document, Mapping):
            message = "this file holds no lists under kinds, so nothing was imported"
            raise Fault.at(document.span, "import-refused", message, f"mend it, {_ELSEWHERE}")
        documents.append(document)
    return documents


def _list_in(document: Node, plural: str) -> list[Node]:
    items = document.get(plural) if isinstance(document, Mapping) else None
    return items if isinstance(items, Sequence) else []


def _apart(documents: Any, plural: str, entries: list[Node]) -> list[object]:
    """All that a file holds but for some entries."""
    left_out = set(map(id, entries))
    others = [pair for one in documents for pair in one.items() if pair[0] != plural]
    items = [item for one in documents for item in _list_in(one, plural)]
    return [others, [item for item in items if id(item) not in left_out]]


def _words(places: list[tuple[int, str]]) -> Counter[str]:
    return Counter(text.rstrip() for _, text in places)


def _id_of(entry: Node, key: str = "id") -> str:
    """As the compiler gives it; or, with the key "name", as it would without an id."""
    if not isinstance(entry, Mapping):
        return ""
    if key == "id" and isinstance(id_ := entry.get("id"), Scalar) and id_:
        return id_.strip()
    name = entry.get("name") or f"{entry.get('rank')} of {entry.get('suit')}"
    return snake_case(name) if isinstance(name, str) else ""


def _name_of(item: _Item) -> str:
    name = item.node.get("name") if isinstance(item.node, Mapping) else None
    return str(name) if isinstance(name, Scalar) else item.id
