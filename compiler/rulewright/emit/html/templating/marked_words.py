"""The words in a game's own templates that are marked for translation, as `{{ _("Armour") }}`."""

import re
from collections.abc import Callable
from contextlib import suppress

from jinja2 import Environment, TemplateSyntaxError, UndefinedError, nodes
from markupsafe import Markup, escape

from rulewright.diagnostics import Fault
from rulewright.model.folder import GameFolder, own_templates
from rulewright.model.translation import ICON, Translations, icon_words, slots_in
from rulewright.regex import regex
from rulewright.runtime.translated import translated

MARK = "_"

_CONTEXT = "template"
_SLOT = regex(r"\{(\w+)\}")
_STEERING = regex(
    r"""\b(?:class|id|style|src|href|data-[\w-]+)=(["'])(?:{{.*?}}|{%.*?%}|(?!\1).)*\1"""
)
_OUTPUT = regex(r"\{\{(-?)(.*?)(-?)\}\}")


def ask_for_marked_words(folder: GameFolder, translations: Translations) -> None:
    names = own_templates(folder, ".html")
    for path in (path for name in names for path in folder.of_each_layer(name)):
        # A template that cannot be read is reported with the game's other faults.
        with suppress(Fault, TemplateSyntaxError, RecursionError):
            file = folder.read(path)
            for call in Environment().parse(file.text).find_all(nodes.Call):
                match call:
                    case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=str(text))]):
                        translations.find(_CONTEXT, text, file.at(call.lineno), "", slots_in)
                    case nodes.Call(
                        node=nodes.Name(name="icon"), args=[nodes.Const(value=str(name))]
                    ):
                        translations.find(ICON, icon_words(name), file.at(call.lineno))


def marker(translations: Translations, html: Callable[[object], Markup]) -> Callable[..., str]:
    """The function `_`. `html` says how a value prints."""

    def marked(text: object, /, **values: object) -> str:
        def filled(slot: re.Match[str]) -> str:
            if slot[1] not in values:
                raise UndefinedError(f"nothing fills {slot[0]}\ngive it as in {slot[1]}=card.cost")
            return html(values[slot[1]])

        words = translations.known(_CONTEXT, str(text))
        if not _SLOT.search(words):
            return words
        return Markup(_SLOT.sub(filled, escape(translated(words))))

    return marked


def with_own_words_in_attributes(source: str) -> str:
    """A class or an address that is made from a field must be the same in every language."""

    def kept(attribute: re.Match[str]) -> str:
        return _OUTPUT.sub(r"{{\1 (\2) | original \3}}", attribute[0])

    return _STEERING.sub(kept, source)
