"""A typed part of an expression with its place, and the checks that it has a needed type."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from rulewright.diagnostics import Fault
from rulewright.frozen import frozen
from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import (
    BOOL,
    DICE,
    FRACTION,
    INT,
    NONE,
    STR,
    SYMBOLS,
    alternatives,
    describe,
    is_number,
    is_ordered,
    join,
    without_none,
)
from rulewright.language.typing.world import World
from rulewright.model.core_kinds import DECK, ROW, TABLE
from rulewright.model.program import (
    Call,
    Choice,
    Constant,
    Function,
    Items,
    Loop,
    Member,
    Node,
    Read,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf, MapOf, Maybe, Named, OneOf, Primitive, Type, inner_types


@frozen(slots=True)
class Term:
    node: Node
    place: Place
    world: World

    @property
    def type(self) -> Type:
        return self.node.type

    @property
    def literal(self) -> object:
        """The value, if it is written out."""
        return self.node.value if isinstance(self.node, Constant) else None

    def holding(self, node: Node) -> "Term":
        return replace(self, node=node)

    def wrong(self, needed: str, hint: str | None = None) -> Fault:
        text = self.place.brief
        if self.type is DICE:
            hint = hint or f"roll them with roll({text})"
        if self.type is SYMBOLS:
            hint = hint or f"its total is {text}.value, and its list of codes is {text}.codes"
        message = f"{text} is {describe(self.type)}, but {needed} is needed here"
        return self.place.fault("wrong-type", message, hint)

    def present(self) -> "Term":
        if isinstance(self.type, Maybe):
            text = self.place.brief
            hint = f"test it first, as in: ... if {text} is not None else ..."
            raise self.place.fault("may-be-absent", f"{text} may be absent", hint)
        return self

    def to(self, wanted: Type) -> Node:
        if self.world.fits(self.type, wanted):
            return widened(self.node, wanted)
        if self.type == Named("Row") and self.world.core(without_none(wanted)) is ROW:
            return Call(without_none(wanted), "typed_row", (self.node,))
        if isinstance(wanted, ListOf) and self.world.core(self.type) is DECK:
            return self.holding(self.as_list()).to(wanted)
        if self.world.fits(without_none(self.type), wanted):
            self.present()
        raise self.wrong(describe(wanted), self._way_to(without_none(wanted)))

    def _way_to(self, wanted: Type) -> str | None:
        if self.type is FRACTION and wanted is INT:
            return "round it with floor(), ceil() or round(), or divide with //"
        if self.type is STR and (kind := self.world.shape(wanted)) and kind.plural:
            return f"name the entry as {kind.plural}[{self.place.brief}]"
        if self.type is STR and wanted is INT:
            return f"read the number in it with int({self.place.brief})"
        if wanted is STR and is_number(self.type):
            return f"make text of it with str({self.place.brief})"
        return None

    def as_number(self) -> Node:
        if not is_number(self.present().type):
            raise self.wrong("a number")
        return self.node

    def as_list(self) -> Node:
        """A deck stands for its cards, a map for its keys, and `(1, 2)` for `[1, 2]`."""
        match self.present().type:
            case ListOf():
                return self.node
            case Named("tuple") if isinstance(self.node, Items):
                return list_of(self.node.items)
            case Primitive.SYMBOLS:
                return Member(ListOf(STR), self.node, "codes")
            case MapOf():
                return Call(ListOf(STR), "keys", (self.node,))
            case Named() as deck if self.world.core(deck) is DECK:
                return Member(ListOf(self.world.arguments(deck)[0]), self.node, "cards")
            case OneOf(members) if all(isinstance(member, ListOf) for member in members):
                return replace(self.node, type=join(ListOf(OneOf(())), *members))
        is_table = self.world.core(self.type) is TABLE
        hint = f"its rows are {self.place.brief}.rows" if is_table else None
        if self.type is STR:
            hint = f"take it apart with {self.place.brief}.split(), or list() for its letters"
        raise self.wrong("a list", "to count up to it, use range()" if self.type is INT else hint)

    def as_items(self) -> Node:
        """What a loop runs over: a list, or the letters of a text."""
        return Call(ListOf(STR), "letters", (self.node,)) if self.type is STR else self.as_list()

    def as_ordered_list(self) -> Node:
        items = self.as_list()
        if not is_ordered(item_type(items)):
            hint = "say what to go by, as in key=lambda item: item.name"
            raise self.wrong("a list of numbers or of texts", hint)
        return items

    def as_truth(self) -> Node:
        """None, 0 and what is empty are false."""
        if self.type is BOOL:
            return self.node
        if isinstance(self.node, Constant) and self.type is STR:
            raise self.wrong("a condition", 'to allow several values, write x in ["a", "b"]')
        if not can_be_false(self.type):
            raise self.wrong("a condition")
        return Call(BOOL, "bool", (self.node,))


def can_be_false(type_: Type) -> bool:
    members = alternatives(type_)
    return not members or any(not isinstance(m, Named) and m is not DICE for m in members)


def item_type(items: Node) -> Type:
    assert isinstance(items.type, ListOf)
    return items.type.item


def list_of(nodes: Sequence[Node]) -> Node:
    type_ = join(*(node.type for node in nodes))
    return Items(ListOf(type_), tuple(widened(node, type_) for node in nodes))


def widened(node: Node, wanted: Type) -> Node:
    """Makes true and false into numbers, and whole numbers into fractions, where wanted."""
    given = node.type
    choices = alternatives(wanted)
    if given in choices or not {BOOL, INT} & set(inner_types(given)):
        return node
    if given in (BOOL, INT):
        number = INT if INT in choices else FRACTION
        if isinstance(node, Constant) and isinstance(node.value, int):
            return Constant(number, int(node.value) if number is INT else Fraction(node.value))
        return Call(number, "int" if number is INT else "fraction", (node,))
    return _widened_within(node, wanted)


def _widened_within(node: Node, wanted: Type) -> Node:
    lists = [choice for choice in alternatives(wanted) if isinstance(choice, ListOf)]
    match node, without_none(wanted):
        case Choice(_, test, then, otherwise), _:
            return Choice(wanted, test, widened(then, wanted), widened(otherwise, wanted))
        case Items(ListOf(), items), _ if len(lists) == 1:
            return Items(lists[0], tuple(widened(item, lists[0].item) for item in items))
        case Items(_, items), Named("tuple", members) as group:
            return Items(group, tuple(map(widened, items, members)))
        case Node(ListOf(item)), _ if len(lists) == 1:
            each = Read(item, Variable("item", item))
            if (changed := widened(each, lists[0].item)) is not each:
                return Loop(lists[0], each.variable, node, Yield(lists[0], changed))
        case Node(Maybe(present)), number if present in (BOOL, INT) and present != number:
            if number in (INT, FRACTION):
                function: Function = "int_or_none" if number is INT else "fraction_or_none"
                return Call(Maybe(number), function, (node,))
    return node


ABSENT = Constant(NONE, None)
