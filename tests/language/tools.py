"""Shorthand for the language's tests."""

from rulewright.diagnostics import Fault, Snippet
from rulewright.diagnostics.render import as_text
from rulewright.language import Evaluator, Vocabulary


def compiled(text, evaluator=None):
    evaluator = evaluator or Evaluator(Vocabulary())
    return evaluator.compile(Snippet.whole("expression", text), dice=True)


def refusal(text, evaluator=None):
    """The one message that an expression gets: its heading, the marked words and the hint."""
    try:
        compiled(text, evaluator).odds()
    except Fault as fault:
        (found,) = fault.diagnostics
        heading = as_text(found).splitlines()[0]
        return heading, text[found.span.start : found.span.end], found.hint
    raise AssertionError(f"{text} was accepted")
