"""markdown-it, with our rules in place of those that would change what a game says."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulewright.model.markdown import blocks, inlines, line_breaks
from rulewright.model.markdown.source import Source


def new_parser() -> MarkdownIt:
    # "[Fire]: Burn" is no link definition, and an indented line is no program.
    parser = MarkdownIt("js-default").disable(["reference", "image", "code"])
    return parser.use(blocks.add_rules).use(inlines.add_rules).use(line_breaks.add_rules)


def tokens_of(source: Source) -> list[Token]:
    return _parser().parse(source.text, {"file_lines": source.file_lines})


_parser = cache(new_parser)
