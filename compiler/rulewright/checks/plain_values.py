"""`{{ }}` is worked out only in Markdown. In a plain field it would print as typed."""

from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic
from rulewright.model.game import Game
from rulewright.model.types import Primitive, inner_types


def values_in_plain_text(game: Game) -> Iterator[Diagnostic]:
    """Only those that read the entry itself, since an app may have placeholders of its own."""
    for kind, shape in game.kinds.items():
        plain = (one for one in shape.fields if Primitive.STR in inner_types(one.type))
        for field in (one for one in plain if one.derive is None):
            for entry in game.catalogues.get(kind, ()):
                text = getattr(entry, field.attribute, None)
                if isinstance(text, str) and "{{" in text and f"{kind}." in text.partition("{{")[2]:
                    yield Diagnostic(
                        "plain-value",
                        f'"{field.key}" is plain text, so its {{{{ }}}} prints as typed',
                        game.origins[entry].of(field.key),
                        f'give it "format: markdown" in the schema of {kind}',
                        "warning",
                    )
