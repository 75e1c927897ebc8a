"""Whether a YAML comment is really part of the text beside it, as in `the # of cards`."""

import re

from rulewright.diagnostics import Span
from rulewright.regex import regex
from rulewright.source.nodes import Scalar

_AFTER = regex(r"([ \t]+|[ \t]*\n +)(#.*)")
_FIRST_LINE = regex(r"[:-] +(#.*)")
_KEY_INDENT = regex(r"[ -]*")
_NUMBER_OF = regex(r"# of\b(?! course| note)")
_REMINDER = regex(r"#+ *(TODO|FIXME|TBD|XXX|(?i:todo|note|fixme):)")
_SENTENCE_END = regex(r"[.!?…。！？][\"'”’»)*_]*\s*$")
_CLOSED = regex(r"[.!?…。！？\"'”’»)\]}*_]$")
# "Room # 3" and "Room # 3: Crypt" number a thing; "Rope # 3 copies" is a remark about it.
_NUMBERING = regex(r"# \d+[A-Za-z]?(\s*$|[:,.)](\s|$)| [-–—(A-Z])")
_NEVER_LAST = regex(r"(?:(?:^|\s)(?:[Tt]he|[Yy]our|[Tt]heir|[Ee]very)|\s(?:an?|its)|[,(=])$")
_SELDOM_LAST = regex(
    r"(?i)(?:^|\s)(?:any|that|this|same|equal|equals|total|half|twice|times|plus|minus|than|is|are"
    r"|and|or|if|of|to|by|for|with|from|at|in|on|per|has|have|add|deal|discard|draw|gain|heal|lose"
    r"|move|pay|roll|score|spend|take)s?$|\s[-+×*/<>]$"
)


def lost_to_comment(typed: Scalar, *, is_prose: bool) -> Span | None:
    """The comment beside an unquoted value, if the value reads on into it."""
    file, start, end = typed.span
    if (after := _AFTER.match(file.text, end)) is not None:
        gap, comment = after.groups()
        if "\n" in gap:
            is_cut = _is_wrapped(typed, len(gap.partition("\n")[2])) and _must_go_on(typed, comment)
        else:
            is_cut = (
                re.match(r"#[^\s#]", comment) is not None
                or _must_go_on(typed, comment)
                or (gap == " " and _reads_on(typed, comment, is_prose=is_prose))
            )
        if is_cut:
            return Span(file, *after.span(2))
    if typed and file.text.startswith("  ", start - 2):
        return _lost_first_line(typed)
    return None


def _must_go_on(text: str, comment: str) -> bool:
    return bool(_NUMBER_OF.match(comment) or _NEVER_LAST.search(text[-8:]))


def _reads_on(text: str, comment: str, *, is_prose: bool) -> bool:
    """Weaker signs, which count only where the "#" stands in the line like any other word."""
    if _CLOSED.search(text[-1:]) or _REMINDER.match(comment):
        return False
    words = text.split()
    if not words:
        return bool(_NUMBERING.match(comment) or _SENTENCE_END.search(comment))
    # A field of plain text may hold a sentence too. A name's last word has a capital.
    if is_prose or (len(words) > 1 and text[0].isupper() and words[-1].islower()):
        return bool(
            _SELDOM_LAST.search(f" {words[-1]}")
            or _SENTENCE_END.search(comment)
            or re.match(r"# \d", comment)
        )
    is_id_or_choice = len(words) == 1 and text.islower()
    return not is_id_or_choice and words[-1].isalpha() and _NUMBERING.match(comment) is not None


def _is_wrapped(typed: Scalar, indent: int) -> bool:
    """Whether the next line is indented as more of this value, and not as the next key."""
    file, start, _ = typed.span
    before = file.text[file.text.rfind("\n", 0, start) + 1 : start]
    lead = _KEY_INDENT.match(before)
    assert lead
    return indent >= lead.end() + (lead.end() < len(before) or "-" in before)


def _lost_first_line(typed: Scalar) -> Span | None:
    """`text: # of cards`, with the rest of the sentence on the line below."""
    file, start, _ = typed.span
    line = file.text.rfind("\n", 0, start)
    if line < 0 or file.text[line:start].strip():
        return None
    above = _FIRST_LINE.search(file.text, file.text.rfind("\n", 0, line) + 1, line)
    return Span(file, *above.span(1)) if above and _NUMBER_OF.match(above[1]) else None
