"""The names that one generated module imports, and types spelt with them."""

from collections.abc import Collection
from itertools import chain

from rulewright.emit.outputs.python.modules import imported_names
from rulewright.language.values.names import PRIMITIVE_NAMES
from rulewright.language.values.python_text import quoted
from rulewright.model.core_kinds import DECK, TABLE
from rulewright.model.game import Game
from rulewright.model.types import ListOf, MapOf, Maybe, Named, OneOf, Primitive, Type, titles_in
from rulewright.runtime.choices import Choices

_HOMES = {
    **dict.fromkeys(("int", "str", "bool", "tuple", "object"), "builtins"),
    **dict.fromkeys(("dataclass", "field"), "dataclasses"),
    **dict.fromkeys(("TYPE_CHECKING", "Literal", "overload", "TypeVar", "Any"), "typing"),
    **dict.fromkeys(("Entry", "Catalogue", "FrozenMap", "Number"), "._runtime.entries"),
    **dict.fromkeys(("Table", "Row", "Chart"), "._runtime.tables"),
    **dict.fromkeys(("Dice", "CustomDie"), "._runtime.dice"),
    **dict.fromkeys(("later", "link", "needed", "precomputed"), "._runtime.assembly"),
    **dict.fromkeys(("checked_when_built", "checked_when_read"), "._runtime.choices"),
    "Deck": "._runtime.decks",
    "Fraction": "fractions",
    "cached_property": "functools",
    "show": "._runtime.wording",
}


class Symbols:
    """A name that the game has taken, for a class or a field, is imported with a leading `_`."""

    def __init__(self, game: Game, taken: Collection[str], *, defines_kinds: bool) -> None:
        self.game = game
        self.taken = taken
        self.defines_kinds = defines_kinds
        self.fields: Collection[str] = ()
        """The attributes of the class being written."""
        self.aliases: set[str] = set()
        self._imports: dict[tuple[str, str], str] = {}

    def __call__(self, name: str) -> str:
        local = f"_{name}" if name in self.taken else name
        return self._imports.setdefault((_HOMES[name], name), local)

    def title(self, title: str) -> str:
        if not self.defines_kinds:
            self._imports[".kinds", title] = title
        elif title in self.fields:
            self.aliases.add(title)
            return f"{title}__"
        return title

    def annotation(self, type_: Type, choices: Choices = ()) -> str:
        """`choices` are those of the value or, in a list or a map, of each item."""
        match type_:
            case Primitive() | OneOf() if choices:
                listed = (quoted(one) if isinstance(one, str) else str(one) for one in choices)
                return f"{self('Literal')}[{', '.join(listed)}]"
            case Primitive.NONE:
                return "None"
            case Primitive():
                return self(PRIMITIVE_NAMES.get(type_, "str"))
            case Named(title, arguments):
                spelt = [self.annotation(one) for one in arguments] or self._usual_arguments(title)
                return self.title(title) + (f"[{', '.join(spelt)}]" if spelt else "")
            case ListOf(item):
                return f"{self('tuple')}[{self.annotation(item, choices)}, ...]"
            case MapOf(value):
                return f"{self('FrozenMap')}[{self.annotation(value, choices)}]"
            case Maybe(inner):
                return f"{self.annotation(inner, choices)} | None"
            case OneOf(members):
                flat = (one.members if isinstance(one, OneOf) else (one,) for one in members)
                return " | ".join(dict.fromkeys(map(self.annotation, chain.from_iterable(flat))))
        raise AssertionError(f"{type_} is only found on the runtime's own fields")

    def _usual_arguments(self, title: str) -> list[str]:
        """What all of a kind's tables, charts, dice or decks have in common."""
        shape = self.game.shapes[title]
        if not (count := shape.core.parameters):
            return []
        types = (self.game.entry_types[entry] for entry in self.game.catalogues[shape.name])
        each = [type_.arguments for type_ in types if isinstance(type_, Named)]
        if shape.core is TABLE and len(set(each)) != 1:
            return [self("Row")]
        if not each or any(title in titles_in(one[0]) for one in each if shape.core is DECK):
            return [self("Any")] * count
        return [self.annotation(OneOf(tuple(one[place] for one in each))) for place in range(count)]

    def import_lines(self) -> str:
        return imported_names(self._imports)
