"""The CSS properties that a game cannot set on a whole card, because we set them."""

from rulewright.emit.html.css.parsing import Statement, significant
from rulewright.regex import regex

_OURS = regex(
    "width|height|inline-size|block-size|opacity"
    "|border(-(top|right|bottom|left|(inline|block)(-start|-end)?))?(-(width|style|color))?"
)
_HINT = (
    'set it on an element inside the card, such as main, or give the deck a "size"; '
    "if the rule is meant for books, add :not(.face) to its selector"
)


def refusal_on_a_face(statement: Statement) -> tuple[str, str] | None:
    """The message and hint for a declaration, if its selector turns out to match a card."""
    name = statement.property_name
    if not _OURS.fullmatch(name):
        return None
    # An important value wins over ours, but cards are told apart in the PDF by their opacity.
    if statement.node.important and name != "opacity":
        return None
    values = {token.serialize().lower() for token in significant(statement.node.value)}
    if name.startswith("border") and values <= {"0", "none"}:
        return None
    return f'"{name}" cannot be set on a whole card', _HINT
