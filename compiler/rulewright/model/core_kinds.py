"""The standard kinds and records that the compiler itself acts on, and what each one means.

Any other is ORDINARY: a schema and perhaps a template. A kind that extends one of these has the
same meaning. `kinds/core/` reads the shorthands that some allow, and `linking/core/` works out the
fields that differ from what is typed.
"""

from typing import Literal

from rulewright.frozen import frozen
from rulewright.model import pieces, printing
from rulewright.model.types import Field, ListOf, Maybe, Named, Parameter, Primitive, Type
from rulewright.runtime.dice import CustomDie
from rulewright.runtime.keywords import Keyword
from rulewright.runtime.tables import Chart, Row, Table


@frozen(eq=False, kw_only=True)
class CoreKind:
    base: type | None = None
    """The class that its entries or records extend inside the compiler."""
    runtime_class: str | None = None
    """The class of `runtime/` that they extend in a generated package."""
    compiled_fields: tuple[Field, ...] = ()
    """The fields of that class, which take the place of those that an author types."""
    parameters: int = 0
    """How many types it is generic in, such as a table's row."""
    is_content: bool = True
    """False for what only steers the compiler: no expression or generated class sees those."""
    prints_as: Literal["entry", "prose", "table"] = "entry"
    has_own_chapter: bool = True
    """In the rulebook of a game that has written no chapters."""


def _compiled(**types: Type) -> tuple[Field, ...]:
    return tuple(Field(name, name, type_, inherited=True) for name, type_ in types.items())


_MAYBE_INT = Maybe(Primitive.INT)

ORDINARY = CoreKind()
TABLE = CoreKind(
    base=Table,
    runtime_class="Table",
    compiled_fields=_compiled(
        rows=ListOf(Parameter(0)),
        dice=Maybe(Primitive.DICE),
        lowest_modifier=_MAYBE_INT,
        highest_modifier=_MAYBE_INT,
    ),
    parameters=1,
    prints_as="table",
)
ROW = CoreKind(
    base=Row,
    runtime_class="Row",
    compiled_fields=_compiled(
        lowest=_MAYBE_INT, highest=_MAYBE_INT, text=Primitive.PROSE, then=ListOf(Named("Table"))
    ),
)
CHART = CoreKind(
    base=Chart,
    runtime_class="Chart",
    compiled_fields=_compiled(
        rows=ListOf(Parameter(0)), columns=ListOf(Parameter(1)), cells=ListOf(ListOf(Parameter(2)))
    ),
    parameters=3,
    prints_as="table",
)
CUSTOM_DIE = CoreKind(
    base=CustomDie,
    runtime_class="CustomDie",
    compiled_fields=_compiled(faces=ListOf(Parameter(0))),
    parameters=1,
)
DECK = CoreKind(
    base=printing.PrintedDeck,
    runtime_class="Deck",
    compiled_fields=_compiled(cards=ListOf(Parameter(0))),
    parameters=1,
    has_own_chapter=False,
)
KEYWORD = CoreKind(
    base=Keyword,
    runtime_class="Keyword",
    compiled_fields=_compiled(
        takes=Maybe(Primitive.STR), number=_MAYBE_INT, dice=Maybe(Primitive.DICE)
    ),
    prints_as="prose",
    has_own_chapter=False,
)
SYMBOL = CoreKind(prints_as="prose")
PIECE = CoreKind(base=pieces.Piece, has_own_chapter=False)
EFFECT = CoreKind(is_content=False)
CARD = CoreKind()
"""A list of ranks gives one card for each."""
RULE = CoreKind(is_content=False, prints_as="prose")
CHECK = CoreKind(is_content=False, has_own_chapter=False)
CHAPTER = CoreKind(
    base=printing.Chapter, is_content=False, prints_as="prose", has_own_chapter=False
)
FIGURE = CoreKind(base=printing.Figure, is_content=False, prints_as="table")
TERM = CoreKind(prints_as="prose", has_own_chapter=False)
BLANK_SHEET = CoreKind(base=printing.BlankSheet, is_content=False, has_own_chapter=False)
GAME = CoreKind(base=printing.Settings)

_BY_SCHEMA = {
    "table": TABLE,
    "row": ROW,
    "chart": CHART,
    "custom_die": CUSTOM_DIE,
    "deck": DECK,
    "keyword": KEYWORD,
    "symbol": SYMBOL,
    "piece": PIECE,
    "effect": EFFECT,
    "card": CARD,
    "rule": RULE,
    "check": CHECK,
    "chapter": CHAPTER,
    "figure": FIGURE,
    "term": TERM,
    "blank_sheet": BLANK_SHEET,
    "game": GAME,
    "theme": CoreKind(base=printing.Theme),
    "font": CoreKind(base=printing.Font),
    "back": CoreKind(base=printing.Back),
    "deck_box": CoreKind(base=printing.DeckBox),
    "piece_back": CoreKind(base=pieces.PieceBack),
    "piece_space": CoreKind(base=pieces.PieceSpace),
    "framing": CoreKind(base=printing.Framing),
    "book_layout": CoreKind(base=printing.BookLayout),
}


def core_kind(standard_schema: str | None) -> CoreKind:
    return _BY_SCHEMA.get(standard_schema or "", ORDINARY)
