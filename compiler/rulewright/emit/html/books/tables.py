"""Roll tables, charts and lists of entries as HTML tables that suit the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from math import ceil
from typing import Any, Self

from markupsafe import Markup, escape

from rulewright.emit.html import markdown
from rulewright.emit.html.books.named_fields import with_named
from rulewright.emit.html.size_estimates import plain
from rulewright.emit.html.templating.templates import Templates
from rulewright.emit.html.templating.views import unwrap, without_repeats
from rulewright.emit.present.letter_widths import column_letters, stat_letters
from rulewright.emit.present.page_sizes import BookPage
from rulewright.emit.present.parts import (
    Parts,
    Shown,
    in_even_rows,
    short_fields,
    with_stats_spread,
)
from rulewright.emit.present.roll_tables import RollRow, roll_table
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.value_text import counted, with_minus
from rulewright.frozen import frozen
from rulewright.model.printing import Grid
from rulewright.runtime.keywords import Keyword
from rulewright.runtime.tables import Table

_FEWEST_SIDE_BY_SIDE = 8
_FEWEST_ACROSS_THE_PAGE = 60
"""Both in rows. A narrow table of this many is printed as several runs of rows, side by side."""
_MOST_RUNS = 5
_BAND = 10
"""In a long table of that sort, the rows in each run. Each band of runs stays on one page."""
_NUMBER_LETTERS = 7
_TEXT_ROOM = 26
_LONGEST_CELL = 40
_PAGE_REFERENCE = 8
"""These four are in letters."""
_BRIEF_SHARE = 0.66
_MOST_BESIDE_NOTES = 6


@frozen
class TableColumn:
    heading: str
    cells: Sequence[str]
    """HTML."""
    style: str = "words"

    @classmethod
    def of_values(cls, heading: str, cells: Sequence[str]) -> Self:
        is_number = all(len(plain(cell)) <= _NUMBER_LETTERS for cell in cells)
        return cls(heading, cells, "number" if is_number else "words")

    def cell(self, number: int) -> str:
        """Past the end it is empty, for the last run of a table printed side by side."""
        return self.cells[number] if number < len(self.cells) else ""

    def width(self, most: int = _LONGEST_CELL) -> int:
        return column_letters(self.heading, map(plain, self.cells), most)


class Tables:
    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self.views = templates.views
        self.words = templates.views.words

    def of_rolls(self, table: Table[Any], page: BookPage) -> Markup:
        shown = roll_table(self.views, table)
        rows = shown.rows
        columns = [TableColumn(shown.heading, [escape(row.totals) for row in rows], "totals")]
        fields, texts = self._row_fields(rows)
        columns += fields
        if any(texts):
            columns.append(
                TableColumn(self.words["notes" if fields and not table.dice else "result"], texts)
            )
        if shown.chances_differ:
            chances = [escape(row.chance_text) for row in rows]
            columns.append(TableColumn(self.words["chance"], chances, "chance"))
        return _side_by_side(columns, page) + _note(shown.note)

    def of_entries(
        self,
        items: Sequence[Parts],
        page: BookPage,
        fields: Sequence[str] = (),
        anchors: Sequence[str] = (),
        heading: str = "",
    ) -> Markup:
        """A row each, with its `id` from `anchors`. What fits no column goes on a line below."""
        items = list(map(with_stats_spread, with_named(self.views, items, fields)))
        columns, shown = self._field_columns(items, fields)
        columns.insert(
            0, TableColumn(heading or self.words["name"], list(map(_name, items)), "name")
        )
        notes = [self._rest(replace(item, keywords=[]), shown) for item in items]
        room = page.letters - sum(column.width() for column in columns)
        # Beside many columns, notes that wrap would make every row tall.
        most = page.wide_letters if len(columns) > _MOST_BESIDE_NOTES else _TEXT_ROOM + 6
        if any(notes) and room >= TableColumn("", notes).width(most):
            columns.append(TableColumn(self.words["notes"], notes))
            notes = [""] * len(items)
        rows = []
        for number, note in enumerate(notes):
            shade = "shaded" if number % 2 else ""
            anchor = anchors[number] if anchors else ""
            rows.append(f'<tr class="{shade}"{anchor}>{_cells(columns, number)}</tr>')
            if note:
                rows.append(
                    f'<tr class="below {shade}"><td colspan="{len(columns)}">{note}</td></tr>'
                )
        return _table("listing", _head(columns), [f"<tbody>{''.join(rows)}</tbody>"])

    def _row_fields(self, rows: Sequence[RollRow]) -> tuple[list[TableColumn], list[str]]:
        """A column for each short field that the game adds to its rows, and each row's text."""
        columns: list[TableColumn] = []
        shape = self.views.game.shape_of(unwrap(rows[0].row))
        if all(field.inherited for field in shape.fields):
            texts: list[str] = [self.views.inline(row.row["text"]) for row in rows]
        else:
            items = [parts_of(self.views, unwrap(row.row)) for row in rows]
            columns, shown = self._field_columns(items)
            if any(item.title for item in items):
                names = [escape(item.title) for item in items]
                columns.insert(0, TableColumn(self.words["name"], names, "name"))
            texts = [self._rest(item, shown) for item in items]
        return columns, [text + self._then(row) for text, row in zip(texts, rows, strict=True)]

    def _then(self, row: RollRow) -> str:
        if not (tables := row.row["then"]):
            return ""
        return Markup(' <i class="then">{} {}.</i>').format(
            self.words["then"], self.views.html(tables)
        )

    def _field_columns(
        self, items: Sequence[Parts], order: Sequence[str] = ()
    ) -> tuple[list[TableColumn], list[str]]:
        """A column for each short field, and their keys."""
        by_key = short_fields(items)
        order = order or list(self.views.game.shape_of(unwrap(items[0].of)).by_key)
        places = {key: place for place, key in enumerate(order)}
        keys = sorted(by_key, key=lambda key: places.get(key.partition(".")[0], -1))
        columns = []
        for key in keys:
            values = (item.at(key) for item in items)
            cells = ["–" if one is None else self.views.inline(unlinked(one)) for one in values]
            columns.append(TableColumn.of_values(by_key[key].label, cells))
        return columns, keys

    def _rest(self, item: Parts, shown: Sequence[str]) -> str:
        """All of an item but the fields that are `shown` in columns."""
        if not (item.keywords or item.sections or item.flavour):
            return self.views.inline(item.text)
        rest = self.templates.render("book/rest.html", unwrap(item.of), p=item, shown=shown)
        return Markup(markdown.unwrapped(rest.strip()))


def of_grid(grid: Grid, page: BookPage) -> Markup:
    """A chart that is too wide for the page becomes several, each with the row labels."""
    labels = TableColumn(grid.corner, list(map(escape, grid.rows)), "name")
    columns = [
        TableColumn.of_values(heading, [escape(line[n]) or "–" for line in grid.texts])
        for n, heading in enumerate(grid.columns)
    ]
    note = _note(" ".join(grid.notes))
    if not grid.across and len(columns) <= 2:
        return _side_by_side([labels, *columns], page) + note
    tables, style = [], "grid short" if len(grid.rows) <= _BAND else "grid"
    for some in _fitting(columns, page.wide_letters - labels.width(_TEXT_ROOM)):
        across = Markup('<tr class="across"><td></td><th colspan="{}">{}</th></tr>')
        head = str(across.format(len(some), grid.across)) if grid.across else ""
        rows = _rows([[labels, *some]], range(len(grid.rows)), 0)
        tables.append(_table(style, head + _head([labels, *some]), [f"<tbody>{rows}</tbody>"]))
    return Markup().join(tables) + note


def _note(text: str) -> Markup:
    return Markup('<p class="table-note">{}</p>').format(text) if text else Markup()


def in_rows(stats: Sequence[Shown], page: BookPage) -> list[Sequence[Shown]]:
    """As few rows as fit a column, all about equally long."""
    width = sum(stat_letters(one.label, str(one.value)) for one in stats)
    return in_even_rows(stats, ceil(width / page.letters))


def is_brief(html: str, page: BookPage) -> bool:
    """Whether a field can share its line with others, unbroken."""
    letters = len(plain(html)) + _PAGE_REFERENCE * html.count("<a ")
    return letters <= _BRIEF_SHARE * page.letters and "<br>" not in html


def unlinked(value: object) -> object:
    """Entries as bare names. A page number in every cell of a column would bury them."""
    if isinstance(value, tuple):
        return tuple(
            unlinked(one) if count == 1 else counted(count, str(unlinked(one)))
            for one, count in without_repeats(value)
        )
    if isinstance(keyword := unwrap(value), Keyword):
        return with_minus(keyword)
    return value if unwrap(value) is value else str(value)


def _name(item: Parts) -> Markup:
    keywords = Markup(' <i class="keywords">{}</i>').format(", ".join(item.keywords))
    return item.title + keywords if item.keywords else escape(item.title)


def _fitting(columns: list[TableColumn], room: int) -> Iterator[list[TableColumn]]:
    """Divides columns among as few tables as fit the room, all about equally wide."""
    widths = [column.width(_TEXT_ROOM // 2) for column in columns]
    share = sum(widths) / ceil(sum(widths) / max(room - max(widths) // 2, 1))
    middles = [end - width / 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    for _, numbers in groupby(range(len(columns)), lambda number: int(middles[number] / share)):
        yield [columns[number] for number in numbers]


def _side_by_side(columns: list[TableColumn], page: BookPage) -> Markup:
    """A table whose rows, if they are short and many, are printed in runs side by side."""
    count = len(columns[0].cells)
    width = sum(column.width(page.wide_letters) for column in columns) + 1
    runs = page.letters // width
    if count >= _FEWEST_ACROSS_THE_PAGE and runs > 1:
        runs = page.wide_letters // width
    runs = max(1, min(runs, _MOST_RUNS, count * 2 // _FEWEST_SIDE_BY_SIDE))
    if runs == 1:
        rows = _rows([columns], range(count), 0)
        return _table("rolls", _head(columns), [f"<tbody>{rows}</tbody>"])
    band = ceil(count / runs) if count <= runs * _BAND * 1.6 else _BAND
    runs = min(runs, ceil(count / band))
    opening = replace(columns[0], style=f"{columns[0].style} fold")
    repeated = [columns, *[[opening, *columns[1:]]] * (runs - 1)]
    groups = []
    for start in range(0, count, band * runs):
        lines = min(band, ceil((count - start) / runs))
        rows = _rows(repeated, range(start, start + lines), lines)
        groups.append(f'<tbody class="band">{rows}</tbody>')
    return _table("rolls folded", _head([one for some in repeated for one in some]), groups)


def _rows(runs: list[list[TableColumn]], numbers: range, step: int) -> str:
    return "".join(
        ('<tr class="shaded">' if line % 2 else "<tr>")
        + "".join(_cells(columns, number + n * step) for n, columns in enumerate(runs))
        + "</tr>"
        for line, number in enumerate(numbers)
    )


def _cells(columns: Sequence[TableColumn], number: int) -> str:
    return "".join(f'<td class="{one.style}">{one.cell(number)}</td>' for one in columns)


def _head(columns: Sequence[TableColumn]) -> str:
    cells = (f'<th class="{column.style}">{escape(column.heading)}</th>' for column in columns)
    return f"<tr>{''.join(cells)}</tr>"


def _table(style: str, head: str, groups: Sequence[str]) -> Markup:
    return Markup(f'<table class="{style}"><thead>{head}</thead>{"".join(groups)}</table>')
