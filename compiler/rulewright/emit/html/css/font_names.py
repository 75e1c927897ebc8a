"""The fonts that CSS declares and asks for, and what to say of one that the game lacks."""

from collections.abc import Collection, Iterator

from rulewright.diagnostics.complaint import Complaint
from rulewright.diagnostics.fault import nearest
from rulewright.emit.html.css.parsing import (
    Node,
    Statement,
    significant,
    split_at_commas,
    statements_in,
)

GENERIC_FAMILIES = ("serif", "sans-serif", "monospace")
_SYSTEM_FAMILIES = ("ui-serif", "ui-sans-serif", "ui-monospace")
_KEYWORDS = ("inherit", "initial", "unset", "revert")
FONT_VARIABLES = ("--heading-font", "--body-font", "--serif", "--sans")
_SIZE_WORDS = ("small", "medium", "large", "smaller", "larger", "normal")


def declared_in(css: str) -> Iterator[str]:
    for statement in statements_in(css):
        if "font-face" in statement.at_rules and statement.property_name == "font-family":
            yield _name(statement.node.value)


def stack_of(statement: Statement) -> list[str]:
    """The fonts that a declaration asks for, in order. A variable gives an empty name."""
    if (
        statement.property_name not in (*FONT_VARIABLES, "font-family", "font")
        or "font-face" in statement.at_rules
    ):
        return []
    first, *others = split_at_commas(significant(statement.node.value))
    if statement.property_name == "font":
        # The name comes after the size and the line height.
        sizes = [at for at, token in enumerate(first) if _is_size(token)]
        first = first[sizes[-1] + 1 :] if sizes else []
    return [_name(part) for part in (first, *others)]


def unknown_fonts(stack: list[str], families: Collection[str]) -> Iterator[Complaint]:
    known = {"", *GENERIC_FAMILIES, *_KEYWORDS, *(family.casefold() for family in families)}
    for place, name in enumerate(stack):
        if name.casefold() not in known:
            hint = 'list its files under "fonts" in game.yaml; fonts of this computer are not used'
            if meant := nearest(name, sorted([*families, *GENERIC_FAMILIES])):
                hint = f'did you mean "{meant}"? If not, {hint}'
            # A later font that is spelt as meant, such as Georgia, changes nothing on the page.
            is_error = place == 0 or (meant is not None and name not in _SYSTEM_FAMILIES)
            message = f'the game has no font "{name}"'
            yield Complaint("unknown-font", message, hint, name, "error" if is_error else "warning")


def _is_size(token: Node) -> bool:
    if token.type == "ident":
        return token.lower_value.rpartition("x-")[2] in _SIZE_WORDS
    return bool(token.type != "string")


def _name(tokens: list[Node]) -> str:
    words = significant(tokens)
    is_typed_out = all(word.type in ("ident", "string") for word in words)
    return " ".join(word.value for word in words).strip() if is_typed_out else ""
