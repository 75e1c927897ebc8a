"""`{{ }}` is worked out only in Markdown. In a plain field it would print as typed."""

from collections.abc import Iterator
from contextlib import suppress

from rulewright.diagnostics import Diagnostic, Fault
from rulewright.model.game import Game
from rulewright.model.types import Primitive, present


def values_in_plain_text(game: Game) -> Iterator[Diagnostic]:
    """Only those that read the entry itself, since an app may have placeholders of its own."""
    for kind, shape in game.kinds.items():
        plain = [
            one for one in shape.fields if present(one.type) is Primitive.STR and not one.derive
        ]
        for entry in game.catalogues.get(kind, ()):
            with suppress(Fault):
                for field in plain:
                    text = getattr(entry, field.attribute) or ""
                    if "{{" in text and f"{kind}." in text.partition("{{")[2]:
                        message = f'"{field.key}" is plain text, so its {{{{ }}}} prints as typed'
                        hint = f'give it "format: markdown" in the schema of {kind}'
                        span = game.origins[entry].of(field.key)
                        yield Diagnostic("plain-value", message, span, hint, "warning")
