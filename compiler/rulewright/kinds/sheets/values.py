"""A cell as the YAML value that an author would have typed for its field."""

import os
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from rulewright.diagnostics import Diagnostic
from rulewright.kinds import scalars
from rulewright.model.folder import IMAGE_SUFFIXES, GameFolder
from rulewright.model.types import Field, ListOf, Primitive, Type, present
from rulewright.regex import regex
from rulewright.source.nodes import Node, Scalar, Sequence
from rulewright.source.sheets.options import SheetOptions
from rulewright.source.sheets.sheet import SheetColumn

_NUMBERS = (Primitive.INT, Primitive.FRACTION)
_DECIMAL_COMMA = regex(r"[-+−]?(\d+,\d\d?|0,\d+|\d+,\d{4,})")
_DECIMAL_POINT = regex(r"[-+−]?(\d+\.\d\d?|0\.\d+|\d+\.\d{4,})")
_THOUSANDS_POINT = regex(r"[-+−]?[1-9]\d{0,2}\.\d{3}")
_SPACED_THOUSANDS = regex(r"[-+−]?[1-9]\d{0,2}([ \xa0\u202f']\d{3})+([.,]\d+)?")
_WIDE_SIGNS = str.maketrans("０１２３４５６７８９＋－．，／", "0123456789+-.,/")
_BRACKETED = regex(r"\([^()\n]*\)|\[[^\[\]\n]*\]|\{[^{}\n]*\}")
# A backslash is also found escaped, in a picture's path and in an expression.
_TYPED_BREAK = regex(r"(\\\\|\]\([^)\n]*\)|\{\{[^{}]*\}\})|[ \t]*(?:\\r)?(?:\\n|\n)")


def retyped(cell: Scalar, text: str) -> Scalar:
    scalar = Scalar.of(text, cell.span)
    scalar.quoted = True
    return scalar


def as_number(cell: str) -> str:
    """Without wide digits, spaces between thousands, or a comma that can only be a decimal one."""
    text = cell if cell.isascii() else cell.translate(_WIDE_SIGNS)
    if _SPACED_THOUSANDS.fullmatch(text):
        return re.sub(r"[\s']", "", text).replace(",", ".")
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text


def with_breaks(cell: str) -> str:
    r"""A typed \n is a line break, as it is in other programs that make cards from sheets."""
    if "\\" not in cell and "\n" not in cell:
        return cell
    return _TYPED_BREAK.sub(lambda found: found[1] or "\n", cell).strip()


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(IMAGE_SUFFIXES) and "\n" not in cell and "://" not in cell


def find_picture(cell: str, game: GameFolder, sheet: Path) -> str | None:
    """The path from the top of the game, for one that starts there or beside the sheet."""
    starts = [(game.root, sheet.parent), *((one.root, one.root) for one in game.all_bases)]
    for root, start in [(game.root, game.root), *starts]:
        path = Path(os.path.realpath(start / cell.replace("\\", "/").replace("\0", " ")))
        if path.is_relative_to(root) and os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a very long name
            return path.relative_to(root).as_posix()
    return None


class CellReader:
    def __init__(
        self,
        folder: GameFolder,
        options: SheetOptions,
        columns: list[SheetColumn],
        *,
        may_group_with_points: bool,
    ) -> None:
        self.is_linked = options.is_linked
        self._find_picture = cache(partial(find_picture, game=folder, sheet=options.file))
        self.diagnostics: list[Diagnostic] = []
        cells = [cell for column in columns for cell in column.cells.values()]
        self._points_are_unclear = any(map(_DECIMAL_COMMA.fullmatch, cells)) or (
            may_group_with_points and not any(map(_DECIMAL_POINT.fullmatch, cells))
        )

    def read(self, column: SheetColumn, field: Field) -> Iterator[tuple[int, Node]]:
        """Each value, with its row."""
        type_, is_noted = present(field.type), self.is_linked
        for row, cell in column.cells.items():
            number = column.numbers.get(row)
            if number is None or type_ not in _NUMBERS:
                yield row, self._node(cell, field, type_)
                continue
            if not is_noted and not scalars.NUMBER.fullmatch(cell):
                is_noted = True
                message = f'"{field.key}" holds plain numbers, so "{cell}" is taken as {number}'
                hint = "to print what the sheet shows, give the field type: string in the schema"
                self.diagnostics.append(
                    Diagnostic("number-format", message, cell.span, hint, "warning")
                )
            yield row, retyped(cell, cell if scalars.INTEGER.fullmatch(cell) else number)

    def _node(self, cell: Scalar, field: Field, type_: Type) -> Node:
        if isinstance(type_, ListOf):
            text = cell if type_.item is Primitive.IMAGE else with_breaks(cell)
            parts = (retyped(cell, part) for part in _items(text))
            items = Sequence(self._node(part, field, type_.item) for part in parts)
            items.span = cell.span
            return items
        if type_ in _NUMBERS:
            return retyped(cell, self._number(cell, type_))
        if type_ is Primitive.IMAGE:
            return retyped(cell, self._picture(cell))
        if type_ in (Primitive.EXPRESSION, Primitive.FIELD_RULE):
            return cell
        # A card's back is prose, but may be the path of a picture.
        if is_picture(cell) and type_ is Primitive.PROSE and " " not in cell:
            return retyped(cell, self._find_picture(cell) or cell)
        text = with_breaks(cell)
        if type_ is Primitive.PROSE and "\n" in text:
            from rulewright.model.markdown.parser import with_every_break

            return retyped(cell, with_every_break(text))
        if field.key == "name":
            return retyped(cell, " ".join(text.split()))
        if type_ is Primitive.STR and "\n" in text and not field.choices:
            return retyped(cell, _with_blank_lines(text))
        choices = (one for one in field.choices if one.casefold() == text.casefold())
        return retyped(cell, next(choices, text))

    def _number(self, cell: Scalar, type_: Type) -> str:
        text = cell.translate(_WIDE_SIGNS)
        is_unclear = self._points_are_unclear or type_ is Primitive.INT
        if is_unclear and _THOUSANDS_POINT.fullmatch(text):
            whole, short = text.replace(".", ""), text.rstrip("0").rstrip(".")
            decimal = short if short != text else f"{text}0"
            message = f'"{cell}" can be read two ways, since a point may separate thousands'
            hint = f"write {whole} or {decimal}"
            self.diagnostics.append(Diagnostic("bad-cell", message, cell.span, hint))
        return as_number(text)

    def _picture(self, cell: Scalar) -> str:
        # In a linked sheet a missing picture is an error, found as it is in YAML.
        if (path := self._find_picture(cell)) is None and not self.is_linked:
            message = f'there is no file "{cell}" in the game yet'
            hint = "copy it into the game's folder"
            self.diagnostics.append(Diagnostic("missing-file", message, cell.span, hint, "warning"))
        return path or cell.replace("\\", "/")


def _items(text: str) -> Iterator[str]:
    """Splits at line breaks, else semicolons, else commas, but not inside brackets."""
    outside = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    start = 0
    for part in outside.split(next((one for one in "\n;" if one in outside), ",")):
        if item := text[start : start + len(part)].strip():
            yield item
        start += len(part) + 1


def _with_blank_lines(text: str) -> str:
    """Plain text joins a line that goes on in mid-sentence, unless a blank line is between."""
    from rulewright.model.markdown.line_breaks import meant_breaks

    blocks = []
    for lines in (block.split("\n") for block in re.split(r"\n\s*\n", text)):
        ends = ["\n" if breaks else "\n\n" for breaks in meant_breaks(lines)]
        blocks.append("".join(line + end for line, end in zip(lines, [*ends, ""], strict=True)))
    return "\n\n".join(blocks)
