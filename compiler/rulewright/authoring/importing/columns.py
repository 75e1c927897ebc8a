"""Which field each column fills, and a draft schema for the columns that fill none."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulewright.authoring.importing.sheet import Column, squeezed
from rulewright.diagnostics import Diagnostic, Fault
from rulewright.diagnostics.fault import did_you_mean, nearest
from rulewright.kinds import scalars
from rulewright.kinds.common import COMMON_FIELDS
from rulewright.kinds.shapes import Form
from rulewright.model.names import label, snake_case
from rulewright.model.types import Named, present

KeyPath = tuple[str, ...]

_SYNONYMS = {
    "qty": "count",
    "quantity": "count",
    "copies": "count",
    "title": "name",
    "cardname": "name",
}
_DECIMAL_COMMA = re.compile(r"[-+]?(\d+,\d\d?|0,\d+|\d+,\d{4,})")
_THOUSANDS_POINT = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_GROUPED = re.compile(r"[-+]?\d{1,3}([,. \xa0\u202f']\d{3})+([.,]\d+)?")


@dataclass
class Matched:
    paths: dict[KeyPath, Column] = field(default_factory=dict)
    drafted: dict[str, dict[str, str]] = field(default_factory=dict)
    """The schema of each new field."""
    diagnostics: list[Diagnostic] = field(default_factory=list)


def known_headers(form: Form | None, forms: Mapping[str, Form], kind: str) -> dict[str, KeyPath]:
    """A record's fields may have a column each, as in "Ward threshold"."""
    headers: dict[str, KeyPath] = {word: (key,) for word, key in _SYNONYMS.items()}
    headers[squeezed(f"{kind} name")] = ("name",)
    for one in form.shape.fields if form else COMMON_FIELDS.values():
        if isinstance(type_ := present(one.type), Named) and not forms[type_.title].shape.plural:
            inner = forms[type_.title].shape.fields
            headers |= {squeezed(one.key + part.key): (one.key, part.key) for part in inner}
        headers |= {squeezed(word): (one.key,) for word in (one.label, one.key) if word}
    return headers


def match_columns(
    columns: list[Column], known: dict[str, KeyPath], renames: Mapping[str, str], *, can_draft: bool
) -> Matched:
    matched = Matched()
    renames = {squeezed(header): key for header, key in renames.items()}
    headers = [
        renames.get(squeezed(one.header), renames.get(one.letter.lower(), one.header))
        for one in columns
    ]
    exact = {squeezed(header) for header in headers}
    for column, header in zip(columns, headers, strict=True):
        word = squeezed(header)
        # Beside a Name column, a Title column is a field of its own.
        yields = _SYNONYMS.get(word) in exact and known.get(word) == (_SYNONYMS[word],)
        path = None if yields else known.get(word)
        try:
            if (header == "" and column.header != header) or (not column.cells and path is None):
                continue
            if not word:
                if column.letter.lower() in renames:
                    continue
                hint = f"give it one, or leave it out with --column {column.letter}="
                raise Fault.at(
                    next(iter(column.cells.values())).span,
                    "bad-header",
                    "this column has no header",
                    hint,
                )
            path = path or _new_field(column, header, known, can_draft)
            if first := matched.paths.get(path):
                hint = f"rename one, as with --column {column.letter}=other"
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
    if new and not matched.paths.keys() & {("name",), ("id",)}:
        column = matched.paths.pop(new.pop(0))
        matched.paths = {("name",): column, **matched.paths}
        hint = "to choose another, use --column HEADER=name"
        matched.diagnostics.append(
            Diagnostic(
                "no-name-column",
                "no column is called Name, so this one gives the names",
                column.header.span,
                hint,
                "warning",
            )
        )
    matched.drafted = {path[0]: dict(_draft(path[0], matched.paths[path])) for path in new}
    for key, schema in matched.drafted.items():
        if schema["type"] == "string":
            matched.diagnostics += _odd_one_out(matched.paths[(key,)])
    return matched


def _odd_one_out(column: Column) -> Iterator[Diagnostic]:
    words = [
        cell for cell in column.cells.values() if not scalars.NUMBER.fullmatch(with_point(cell))
    ]
    if words and len(words) * 2 < len(column.cells) and "d" not in words[0].lower():
        message = f'"{words[0]}" is no number, so this column of numbers is drafted as text'
        yield Diagnostic("text-column", message, words[0].span, None, "warning")


def _new_field(column: Column, header: str, known: dict[str, KeyPath], can_draft: bool) -> KeyPath:
    key = snake_case(header)
    keys = {path[0] for path in known.values()}
    meant = nearest(key, keys)
    is_slip = meant is not None and sorted(meant) == sorted(key)
    if can_draft and not is_slip and key != "allow":
        return (key,)
    mend = did_you_mean(key, sorted(keys)) or "add it to the schema"
    hint = f'{mend} (--column "{column.header}=FIELD" maps it; with no FIELD, it is left out)'
    raise Fault.at(column.header.span, "bad-header", f'this kind has no field "{key}"', hint)


def unclear_points(columns: list[Column]) -> Iterator[Diagnostic]:
    """Where decimals are written with a comma, 1.200 may well be twelve hundred."""
    cells = [cell for column in columns for cell in column.cells.values()]
    if any(map(_DECIMAL_COMMA.fullmatch, cells)):
        for cell in filter(_THOUSANDS_POINT.fullmatch, cells):
            message = f'other cells have a decimal comma, so "{cell}" can be read two ways'
            yield Diagnostic("bad-cell", message, cell.span, "write it with no thousands separator")


def with_point(cell: str) -> str:
    """A decimal comma, where it cannot be a thousands separator."""
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


def _draft(key: str, column: Column) -> Iterator[tuple[str, str]]:
    cells = [with_point(cell.translate(scalars.MINUS_SIGNS)) for cell in column.cells.values()]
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
        elif any(len(cell) > 40 or "\n" in cell for cell in cells):
            yield "format", "markdown"
    if (
        column.header.lower() != label(key).lower()
        and "_" not in column.header
        and squeezed(column.header) == squeezed(key)
    ):
        yield "title", " ".join(column.header.split())
