"""Rules for the start of a line, where a game's signs look like Markdown's marks."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from markdown_it import MarkdownIt, rules_block
from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulewright.model.markdown.source import SLOT_START
from rulewright.regex import regex

_Rule = Callable[[StateBlock, int, int, bool], bool]

_MARKS = regex(
    r"^[ \xa0]*+(?:[-:|][-:| \xa0]*+$|(?:(?:#{1,6}|[-*>]|\d{1,9}[.)])[ \xa0]+)+)", re.MULTILINE
)
_BULLET = regex(r"[-+*](?:\s|$)")
_SIGNED_NUMBER = regex(rf"[-+*] +(?:\d|[dD]\d|{SLOT_START})")
_MODIFIER = regex(r"- +\S+ (?:to|on|from|per) [^\W\d]")
_COMPARISON = regex(r">(?:=| ?\d)")
_NUMBER_SIGN = regex(r"#+$|# +(?:of|in|per|=) ")
_LAST_SHARP = regex(r"##.* #$|.* [A-G] #$")
_FENCE = regex(r"(`{3,}|~{3,}) *(?:[a-z][\w+-]*)?$")
_PAGE_BREAK = regex(r"\\(?:page|pagebreak|newpage)$")
_NARROW_DIGITS, _DIGIT_EMS = 2, 0.55
"""A longer number needs more indent than a list has, or it would hang off its card."""
_NEARBY = 50
"""How many lines away a rule looks for others like its own."""


def add_rules(parser: MarkdownIt) -> None:
    def ends(*blocks: str) -> RuleOptionsType:
        """The blocks that a rule may end without a blank line."""
        return {"alt": ["paragraph", "blockquote", *blocks]}

    parser.core.ruler.before("block", "plain_spaces", _plain_spaces)
    rules = parser.block.ruler
    rules.at("list", _unless(_is_sign, rules_block.list_block), ends())
    rules.at("blockquote", _unless(_is_comparison, rules_block.blockquote), ends("list"))
    rules.at("fence", _unless(_is_ornament, rules_block.fence), ends("list"))
    rules.at("heading", _heading, ends())
    rules.at("lheading", _underlined_heading)
    rules.before("hr", "page_break", _page_break, ends("list"))
    parser.core.ruler.after("block", "typed_numbers", _keep_numbers)


def line_of(state: StateBlock, line: int) -> str:
    """Without the marks of the lists and quotations that it is in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _plain_spaces(state: StateCore) -> None:
    """Pasted text has no-break spaces, which nobody can see and which would disable a mark."""
    if "\xa0" in state.src:
        state.src = _MARKS.sub(lambda marks: marks[0].replace("\xa0", " "), state.src)


def _unless(is_text: Callable[[StateBlock, int, int], bool], rule: _Rule) -> _Rule:
    def guarded(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        return not is_text(state, line, end) and rule(state, line, end, silent)

    return guarded


def _is_sign(state: StateBlock, line: int, end: int) -> bool:
    """Whether "+ 1 attack" or "- 1 to hit" is a sum, and no item of a list."""
    text = line_of(state, line)
    if not _BULLET.match(text):
        return False
    sign, is_number = text[0], bool(_SIGNED_NUMBER.match(text))
    start = state.bMarks[line]
    follows_mark = bool(state.src[start : start + state.tShift[line]].strip())
    if state.listIndent >= 0 and not follows_mark:
        return sign == "+" and (is_number or not state.sCount[line])
    if sign == "+":
        return True
    others = [one for one in _lines_below(state, line, end) if one.startswith((f"{sign} ", "+ "))]
    if not is_number:
        return not others and (text == sign or (sign == "*" and _is_footnote(state, line)))
    above = line_of(state, line - 1) if line else ""
    if any(one.startswith("+") and _SIGNED_NUMBER.match(one) for one in (above, *others)):
        return True
    return not others or all(map(_MODIFIER.match, (text, *others)))


def _lines_below(state: StateBlock, line: int, end: int) -> Iterator[str]:
    """Those that would be in a list that starts here, and are not indented under an item."""
    for below in range(line + 1, min(end, line + _NEARBY)):
        if state.isEmpty(below) or state.sCount[below] > state.sCount[line] + 1:
            continue
        text = line_of(state, below)
        is_item = _BULLET.match(text)
        if state.sCount[below] < state.blkIndent or (state.isEmpty(below - 1) and not is_item):
            return
        yield text


def _is_footnote(state: StateBlock, line: int) -> bool:
    """Whether a lone "*" explains one just above it, as after "Draw two cards*"."""
    above = (line_of(state, one) for one in range(max(line - 3, 0), line))
    return any(text.count("*") % 2 and re.search(r"\w\*(?![\w(])", text) for text in above)


def _is_comparison(state: StateBlock, line: int, end: int) -> bool:
    """A line such as "> 5" compares, unless a quotation goes on from it."""
    text = line_of(state, line)
    below = line_of(state, line + 1) if line + 1 < end else ""
    goes_on = below.startswith(">") and not _COMPARISON.match(below)
    return not goes_on and (text == ">" or bool(_COMPARISON.match(text)))


def _is_ornament(state: StateBlock, line: int, end: int) -> bool:
    """Markdown would drop the words of "~~~ The End ~~~", and take all that follows for code."""
    if not (opening := _FENCE.match(line_of(state, line))):
        return True
    return state.src.find(opening[1], state.eMarks[line], state.eMarks[end - 1]) < 0


def _heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = line_of(state, line)
    if _NUMBER_SIGN.match(text) or not rules_block.heading(state, line, end, silent):
        return False
    if not silent and _LAST_SHARP.match(text):
        state.tokens[-2].content = text.lstrip("#").strip()
    return True


def _underlined_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A lone "-" or "=" is a sign, and on a card "---" parts two abilities."""
    if not rules_block.lheading(state, line, end, silent):
        return False
    underline = line_of(state, state.line - 1)
    is_rule = underline == "---" and line not in state.env["file_lines"]
    if len(underline) > 1 and not is_rule:
        return True
    del state.tokens[-3:]
    state.line = line
    return False


def _page_break(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    if not _PAGE_BREAK.match(line_of(state, line)):
        return False
    if not silent:
        state.push("hr", "hr", 0).attrSet("class", "page-break")
        state.line = line + 1
    return True


def _keep_numbers(state: StateCore) -> None:
    """Markdown counts up from a list's first number. We do so only if every number is 1."""
    for position, token in enumerate(state.tokens):
        if token.type != "ordered_list_open":
            continue
        items = _items(state.tokens, position)
        numbers = [item.info for item in items]
        if set(numbers) == {"1"}:
            numbers = [str(step + 1) for step in range(len(items))]
        if (digits := max(map(len, numbers))) > _NARROW_DIGITS:
            token.attrSet("style", f"padding-inline-start:{digits * _DIGIT_EMS + 0.6:.1f}em")
        first = int(numbers[0])
        if token.markup == "." and numbers == [str(first + step) for step in range(len(items))]:
            continue
        for item, number in zip(items, numbers, strict=True):
            # The style keeps "00." and "1)" too, and goes with its item to a card that continues.
            item.attrSet("value", int(number))
            item.attrSet("style", f"list-style-type:'{number}{token.markup} '")


def _items(tokens: list[Token], opening: int) -> list[Token]:
    level = tokens[opening].level
    after = (tokens[position] for position in range(opening + 1, len(tokens)))
    inside = takewhile(lambda token: token.level > level, after)
    return [one for one in inside if one.type == "list_item_open" and one.level == level + 1]
