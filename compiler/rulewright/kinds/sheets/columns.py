"""Which field each column fills, and a draft schema for the columns that fill none."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.diagnostics.fault import did_you_mean, nearest
from rulewright.kinds import scalars
from rulewright.kinds.common import COMMON_FIELDS
from rulewright.kinds.forms import Form
from rulewright.kinds.sheets.values import as_number, is_picture, with_breaks
from rulewright.model.names import label, snake_case
from rulewright.model.types import Named, present
from rulewright.regex import regex
from rulewright.source.nodes import Scalar
from rulewright.source.sheets.options import SheetOptions
from rulewright.source.sheets.sheet import Headers, KeyPath, SheetColumn, squeezed

_SYNONYMS = {
    "qty": "count",
    "quantity": "count",
    "copies": "count",
    "title": "name",
    "cardname": "name",
}
_ART_WORDS = regex("art|pic|illus|photo|im(a?)g")
_SYMBOLS = regex(r"(\{[^{}\s]+\} ?)+|\d+")
_GROUPED = regex(r"[-+]?\d{1,3}([,.]\d{3})+([.,]\d+)?")


@dataclass
class Matched:
    paths: dict[KeyPath, SheetColumn] = field(default_factory=dict)
    drafted: dict[str, dict[str, str]] = field(default_factory=dict)
    """The schema of each new field."""
    guessed: dict[str, str] = field(default_factory=dict)
    """The field of each column that was taken for the names or the art, by its header."""
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def warn(self, code: str, message: str, cell: Scalar, hint: str) -> None:
        self.diagnostics.append(Diagnostic(code, message, cell.span, hint, "warning"))


def known_headers(form: Form | None, forms: Mapping[str, Form], kind: str) -> dict[str, KeyPath]:
    """A record's fields may have a column each, as in "Ward threshold"."""
    headers: dict[str, KeyPath] = {word: (key,) for word, key in _SYNONYMS.items()}
    headers[squeezed(f"{kind} name")] = ("name",)
    fields = form.shape.by_key if form else COMMON_FIELDS
    headers = {word: path for word, path in headers.items() if path[0] in fields}
    for one in fields.values():
        record = forms.get(type_.title) if isinstance(type_ := present(one.type), Named) else None
        if record and not record.shape.plural:
            inner = record.shape.fields
            headers |= {squeezed(one.key + part.key): (one.key, part.key) for part in inner}
        headers |= {squeezed(word): (one.key,) for word in (one.label, one.key) if word}
    return headers


def header_of(column: SheetColumn, renames: Mapping[str, str]) -> str:
    """Where the author has sent a column, by its header or its letter; else its header."""
    chosen = {squeezed(header): key for header, key in renames.items()}
    return chosen.get(squeezed(column.header), chosen.get(column.letter.lower(), column.header))


def match_columns(
    columns: list[SheetColumn],
    known: Headers,
    options: SheetOptions,
    is_in_game: Callable[[str], bool],
    *,
    can_draft: bool,
) -> Matched:
    """`is_in_game` says whether the game has the picture that a cell names."""
    matched = Matched()
    renames = {squeezed(header): key for header, key in options.columns.items()}
    headers = [header_of(one, renames) for one in columns]
    exact = {squeezed(header) for header in headers}
    pictures = [
        column
        for column, header in zip(columns, headers, strict=True)
        if header and squeezed(header) not in known and _names_pictures(column)
    ]
    found = [column for column in pictures if any(map(is_in_game, column.cells.values()))]
    image = None
    if "image" in known and "image" not in exact:
        unchosen = (one for one in found if headers[columns.index(one)] is one.header)
        image = max(
            unchosen, key=lambda one: bool(_ART_WORDS.search(one.header.lower())), default=None
        )
        matched.guessed |= {image.header: "image"} if image else {}
    for column, header in zip(columns, headers, strict=True):
        word = squeezed(header)
        # Beside a Name column, a Title column is a field of its own.
        yields = _SYNONYMS.get(word) in exact and known.get(word) == (_SYNONYMS[word],)
        path = ("image",) if column is image else None if yields else known.get(word)
        try:
            if (header == "" and column.header != header) or (not column.cells and path is None):
                continue
            if not word:
                if column.letter.lower() in renames:
                    continue
                hint = (
                    f"give it one, or leave it out with {options.typed_column(column.letter, '')}"
                )
                raise Fault.at(
                    next(iter(column.cells.values())).span,
                    "bad-header",
                    "this column has no header",
                    hint,
                )
            path = path or _new_field(column, header, known, options, can_draft)
            if first := matched.paths.get(path):
                hint = f"rename one, as with {options.typed_column(column.letter, 'other')}"
                raise Fault.at(
                    column.header.span,
                    "bad-header",
                    f'column {first.letter} fills "{path[-1]}" already',
                    hint,
                )
            matched.paths[path] = column
        except Fault as fault:
            matched.diagnostics += fault.diagnostics
    new = [path for path in matched.paths if path not in known.values()]
    if "name" in known and not matched.paths.keys() & {("name",), ("id",)}:
        first_new = next((path for path in new if matched.paths[path] not in pictures), None)
        if first_new and _may_be_names(column := matched.paths[first_new], columns):
            new.remove(first_new)
            matched.paths = {("name",): matched.paths.pop(first_new), **matched.paths}
            matched.guessed[column.header] = "name"
            message = "no column is called Name, so this one gives the names"
            hint = "to choose another, use --column HEADER=name; if this is no header, add one"
            matched.warn("no-name-column", message, column.header, hint)
    for (key,) in new:
        column = matched.paths[(key,)]
        schema = matched.drafted[key] = dict(_draft(key, column))
        if column in found:
            schema["format"] = "image"
        elif column in pictures and "image" in known:
            message = "the game has none of these pictures, so their paths are drafted as text"
            hint = f'copy them into it first, or use --column "{column.header}=image"'
            matched.warn("missing-file", message, column.header, hint)
        elif schema["type"] == "string":
            matched.diagnostics += _odd_one_out(column)
    return matched


def _names_pictures(column: SheetColumn) -> bool:
    return sum(map(is_picture, column.cells.values())) * 2 > len(column.cells)


def _may_be_names(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Whether a column could hold names: no row lacks one, and no number repeats."""
    cells = list(column.cells.values())
    if not any(letter.isalpha() for cell in cells for letter in cell):
        return len(set(cells)) == max(len(one.cells) for one in columns)
    return len(cells) == max(len(one.cells) for one in columns)


def _odd_one_out(column: SheetColumn) -> Iterator[Diagnostic]:
    words = [
        cell for cell in column.cells.values() if not scalars.NUMBER.fullmatch(as_number(cell))
    ]
    if words and len(words) * 2 < len(column.cells) and "d" not in words[0].lower():
        message = f'"{words[0]}" is no number, so this column of numbers is drafted as text'
        yield Diagnostic("text-column", message, words[0].span, None, "warning")


def _new_field(
    column: SheetColumn, header: str, known: Headers, options: SheetOptions, can_draft: bool
) -> KeyPath:
    key = snake_case(header)
    keys = {path[0] for path in known.values()}
    meant = nearest(key, keys)
    is_slip = meant is not None and sorted(meant) == sorted(key)
    if can_draft and not is_slip and key != "allow":
        return (key,)
    mend = did_you_mean(key, sorted(keys)) or "add it to the schema"
    mapped = options.typed_column(column.header, "FIELD")
    hint = f"{mend} ({mapped} maps it; with no FIELD, it is left out)"
    raise Fault.at(column.header.span, "bad-header", f'this kind has no field "{key}"', hint)


def _draft(key: str, column: SheetColumn) -> Iterator[tuple[str, str]]:
    cells = [as_number(cell.translate(scalars.MINUS_SIGNS)) for cell in column.cells.values()]
    # 007 is a code and +1 a bonus: as numbers they would print differently.
    plain = not any(re.match(r"0\d|\+", cell) for cell in cells)
    if plain and all(scalars.INTEGER.fullmatch(cell) for cell in cells):
        yield "type", "integer"
    elif plain and all(
        (scalars.NUMBER.fullmatch(cell) and "/" not in cell) or _GROUPED.fullmatch(cell)
        for cell in cells
    ):
        yield "type", "number"
    elif all(cell.lower() in ("true", "false", "yes", "no") for cell in cells):
        yield "type", "boolean"
    else:
        yield "type", "string"
        if all(re.fullmatch(r"\d*[dD]\d+\s*([-+]\s*\d+)?", cell) for cell in cells):
            yield "format", "dice"
        elif "{" in "".join(cells) and all(map(_SYMBOLS.fullmatch, cells)):
            yield "format", "symbols"
        elif any(len(cell) > 40 or "\n" in with_breaks(cell) for cell in cells):
            yield "format", "markdown"
    if (
        column.header.lower() != label(key).lower()
        and "_" not in column.header
        and squeezed(column.header) == squeezed(key)
    ):
        yield "title", " ".join(column.header.split())
