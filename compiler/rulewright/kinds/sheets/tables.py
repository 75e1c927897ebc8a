"""A sheet whose rows are the rows of a table, such as `Roll,Text`."""

from contextlib import suppress
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.kinds.core.row_totals import read_range
from rulewright.kinds.sheets.columns import header_of
from rulewright.kinds.sheets.values import retyped
from rulewright.model.names import label, snake_case
from rulewright.regex import regex
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.source.sheets.options import SheetOptions
from rulewright.source.sheets.sheet import Headers, Sheet, SheetColumn, squeezed
from rulewright.source.sheets.workbooks import Tab

_DICE_HEADER = regex(r"(?:roll\W*)?(\d*d(?:\d+|%)(?: ?[-+] ?\d+)?)\W*(?:roll|result)?")
_FIRST_TOTAL = regex(r"-?\d+|$")
_ROLL_WORDS = ("roll", "dice", "die", "dieroll", "diceroll")
_TEXT_WORDS = ("text", "effect", "description", "result", "outcome")
_UNNAMED_TAB = regex(r"\D+\d")
_USUAL_DICE = {
    **{(1, sides): f"d{sides}" for sides in (2, 3, 4, 6, 8, 10, 12, 20, 100)},
    (2, 12): "2d6",
    (3, 18): "3d6",
    (11, 66): "d66",
}
HEADERS: Headers = {
    **dict.fromkeys((*_ROLL_WORDS, *_USUAL_DICE.values()), ("roll",)),
    **dict.fromkeys(_TEXT_WORDS, ("text",)),
}
"""The words by which a table's header is found."""


def name_of(tab: str, file: str) -> str:
    """A tab's own name, or the file's where the tab is still called "Sheet1"."""
    return label(file if _UNNAMED_TAB.fullmatch(tab) and " " not in tab else tab)


def row_schema(tab: Tab, options: SheetOptions) -> str:
    """The name of the schema for a table's further columns."""
    return f"{snake_case(name_of(tab.name, options.file.stem))}_row"


class TableColumns:
    """Which columns hold the rolls, the text, and the name of each row's table."""

    def __init__(self, sheet: Sheet, known: Headers, options: SheetOptions) -> None:
        renames = dict(options.columns)
        words = {one.letter: squeezed(header_of(one, renames)) for one in sheet.columns}
        free = [one for one in sheet.columns if words[one.letter]]

        def take(*wanted: str) -> SheetColumn | None:
            found = next(
                (one for word in wanted for one in free if words[one.letter] == word), None
            )
            if found:
                free.remove(found)
            return found

        self.rolls = take(*_ROLL_WORDS, *(words[one.letter] for one in free if _dice_in(one)))
        cells = self.rolls.cells.values() if self.rolls else ()
        rolls = [_FIRST_TOTAL.findall(cell)[0] for cell in cells]
        # Where the rolls start again, a Name column tells the tables apart.
        self.names = take("table", *(["name"] if len(set(rolls)) < len(rolls) else []))
        others = [words[one.letter] for one in free if words[one.letter] not in known]
        texts = take(*_TEXT_WORDS, *others[-1:])
        for column, key in ((self.rolls, "roll"), (self.names, ""), (texts, "text")):
            if column:
                renames[column.header or column.letter] = key
        self.options = replace(options, columns=renames)
        """With these columns sent to their fields."""
        self.dice = self.rolls and _dice_in(self.rolls)
        """The dice that the header names."""
        self.notes: list[Diagnostic] = []

    def tables(self, rows: dict[int, Mapping], name: str, row_schema: str | None) -> list[Mapping]:
        """A row with no name belongs to the table above it."""
        groups: dict[str, Sequence] = {}
        for number, row in rows.items():
            name = self.names.cells.get(number, name) if self.names else name
            groups.setdefault(name, Sequence()).append(row)
        return [self._table(name, group, row_schema) for name, group in groups.items()]

    def _table(self, name: str, rows: Sequence, row_schema: str | None) -> Mapping:
        rows.span = rows[0].span
        place = Scalar.of("", rows.span)
        texts = {"name": name, "roll": self.dice or self._usual_dice(rows), "row": row_schema}
        fields: dict[str, Node] = {
            retyped(place, key): retyped(place, text) for key, text in texts.items() if text
        }
        return Mapping.of({**fields, retyped(place, "rows"): rows}, rows.span)

    def _usual_dice(self, rows: Sequence) -> str | None:
        """The dice whose totals are exactly those of the rows."""
        if self.rolls is None:
            return None
        totals: list[int] = []
        is_closed = True
        for row in rows:
            if isinstance(row, Mapping) and isinstance(roll := row.get("roll"), Scalar):
                with suppress(Fault):
                    ends = read_range(roll)
                    totals += (end for end in ends if end is not None)
                    is_closed &= None not in ends
        dice = _USUAL_DICE.get((min(totals), max(totals))) if totals and is_closed else None
        message = (
            f"the header names no dice, so this table is taken to be rolled with {dice}"
            if dice
            else "the header names no dice, so this table is looked up by number, and has no odds"
        )
        hint = "to choose, head the column with the dice, such as 2d6"
        self.notes.append(Diagnostic("table-dice", message, rows.span, hint, "warning"))
        return dice


def _dice_in(column: SheetColumn) -> str | None:
    match = _DICE_HEADER.fullmatch(column.header.lower())
    return match[1] if match else None
