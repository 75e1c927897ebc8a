"""What a roll table shows, for books, cards and the preview alike."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulewright.emit.present.parts import PlainValues, Presenter
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.value_text import with_minus
from rulewright.frozen import frozen
from rulewright.runtime.tables import Row, Table
from rulewright.runtime.wording import Locale


@frozen
class RollRow:
    """Templates get these from `rows(table)`."""

    totals: str
    chance: Fraction | None
    """None in a table with no dice."""
    needs: str
    """The modifier that first reaches it, if the usual one does not and another does."""
    chance_text: str
    """Such as "17%" or "needs +2"."""
    row: Any
    """The row itself, as the presenter gives it."""


@frozen
class RollTable:
    rows: tuple[RollRow, ...]
    heading: str
    """Stands above the totals: the dice, and whether a modifier is added to them."""
    takes_modifier: bool
    chances_differ: bool
    """Only then do the chances need a column."""
    note: str
    """Gives a chance that all rows share, and the modifier that the chances are for."""


def roll_table(presenter: Presenter, table: Table[Any]) -> RollTable:
    words = presenter.words
    chances = presenter.game.row_chances.get(table) or [None] * len(table.rows)
    rows = tuple(
        _roll_row(presenter, table, row, chance)
        for row, chance in zip(table.rows, chances, strict=True)
    )
    chances_differ = len(set(chances)) > 1
    modifiers = table.lowest_modifier, table.highest_modifier
    takes_modifier = table.dice is not None and modifiers != (0, 0)
    heading, notes = str(table.dice or ""), []
    if table.dice and not chances_differ:
        notes.append(f"{words['each_row']}: {rows[0].chance_text}.")
    if takes_modifier:
        heading += f" {words['plus_modifier']}"
        notes.append(f"{words['modifier']} {_signed(table.resting_modifier)}.")
    return RollTable(rows, heading, takes_modifier, chances_differ, " ".join(notes))


def row_summary(presenter: Presenter, row: Row) -> list[tuple[str, Any]]:
    """All that a row says, for where it has only one line: values, each with any label."""
    parts = parts_of(presenter, row)
    summary = [("", one) for one in (parts.title, parts.text, *parts.keywords) if one]
    summary += [(one.label, one.value) for one in (*parts.brief, *parts.sections, *parts.flavour)]
    if row.then:
        summary.append((presenter.words["then"], presenter.of(row.then)))
    return summary


def plain_row_text(presenter: PlainValues, row: Row) -> str:
    """A row's summary as plain text."""
    return " · ".join(
        f"{label}: {presenter.words.locale.show(value)}" if label else str(value)
        for label, value in row_summary(presenter, row)
    )


# Most tables have the same few chances, and fractions are slow.
_percent = lru_cache(maxsize=256)(Locale.percent)


def _roll_row(
    presenter: Presenter, table: Table[Any], row: Row, chance: Fraction | None
) -> RollRow:
    words = presenter.words
    needs = "" if chance else _modifier_needed(table, row)
    share = "" if chance is None else _percent(words.locale, chance)
    text = f"{words['needs']} {needs}" if needs else share
    return RollRow(with_minus(words.totals(row)), chance, needs, text, presenter.of(row))


def _modifier_needed(table: Table[Any], row: Row) -> str:
    if not table.dice:
        return ""
    if row.lowest is not None and row.lowest > table.dice.highest + table.resting_modifier:
        needed = row.lowest - table.dice.highest
        is_allowed = table.highest_modifier is None or needed <= table.highest_modifier
    elif row.highest is not None and row.highest < table.dice.lowest + table.resting_modifier:
        needed = row.highest - table.dice.lowest
        is_allowed = table.lowest_modifier is None or needed >= table.lowest_modifier
    else:
        return ""
    return _signed(needed) if is_allowed else ""


def _signed(modifier: int) -> str:
    return with_minus(f"{modifier:+}") if modifier else "0"
