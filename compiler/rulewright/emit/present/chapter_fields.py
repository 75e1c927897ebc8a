"""The fields that a chapter names for its table."""

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.diagnostics.span import find_in
from rulewright.model.game import Game
from rulewright.model.printing import Chapter


def check_fields(game: Game, chapter: Chapter) -> list[Diagnostic]:
    """Reports each of a chapter's `fields` that none of its entries has."""
    if not chapter.fields:
        return []
    span = game.origins[chapter].of("fields")
    if chapter.show != "table":
        message = '"fields" chooses the columns of a table, and this chapter prints none'
        return [Diagnostic("bad-chapter", message, span, 'add "show: table"')]
    known = {key: None for entry in chapter.entries or () for key in game.shape_of(entry).by_key}
    return [
        Diagnostic(
            "unknown-field",
            f'no entry of this chapter has a field "{key}"',
            find_in(span, key) or span,
            did_you_mean(key, known),
        )
        for key in chapter.fields
        if known and key not in known
    ]
