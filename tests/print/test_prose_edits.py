"""Prose stays prose through a template's filters, methods and operators."""

import re
from html import escape

import pytest

from rulewright.diagnostics import Fault
from rulewright.emit.html.templating.templates import Templates
from support import load, write_game

FILES = {
    "a.yaml": """
        cards:
          - name: A*b*<c>
            id: a
            text: "~ pays **2** :coin: to [[card:fire]], not Fire."
          - {name: Fire, text: "*Hot* {{ '*x*' }}"}
        """
}
NAME = "A*b*&lt;c&gt;"
REST = "pays <strong>2</strong> (coin) to [Fire], not Fire."
HOT = "<em>Hot</em> *x*"


@pytest.fixture(scope="module")
def render(tmp_path_factory):
    game = load(write_game(tmp_path_factory.mktemp("game"), FILES)).game
    templates = Templates(game, "card", lambda _, label: f"[{escape(label)}]")
    card, fire = map(templates.views.of, game.catalogues["card"])

    def render(expression):
        template = templates.environment.from_string(f"{{{{ {expression} }}}}")
        html = template.render(card=card, text=card["text"], hot=fire["text"])
        return re.sub(r'<svg class="icon" data-icon="(\w+)".*?</svg>|\n', _icon, html)

    return render


def _icon(found):
    return f"({found[1]})" if found[1] else ""


@pytest.mark.parametrize(
    ("expression", "html"),
    [
        ('text | replace("~", card.name)', f"{NAME} {REST}"),
        ('text | replace(old="~", new=card.name)', f"{NAME} {REST}"),
        ('text.replace("~", card.name)', f"{NAME} {REST}"),
        ('text | replace("~", card.name) | prose', f"<p>{NAME} {REST}</p>"),
        ('text | replace("~", card.name) | run_in("Do:")', f"<p>Do: {NAME} {REST}</p>"),
        ('text | replace("~", "Fire")', f"Fire {REST}"),
        ('text | replace("~", "**:sun:**")', f"<strong>(sun)</strong> {REST}"),
        ('text | replace("~", icon("sun"))', f"(sun) {REST}"),
        ('text | replace("~", hot)', f"{HOT} {REST}"),
        ('text | replace(":coin:", "gold")', "~ " + REST.replace("(coin)", "gold")),
        ('text | replace("ir", "lar")', "~ " + REST.replace("Fire", "Flare")),
        ('text.replace("Fire", card.name, 1)', "~ " + REST.replace("[Fire]", f"[{NAME}]")),
        ('text | replace("Fire", "*Ice*", 1)', "~ " + REST.replace("[Fire]", "<em>[Ice]</em>")),
        ('text | replace("Fi", ":sun: ", 1)', "~ " + REST.replace("[Fire]", "(sun)[ re]")),
        (
            'text | replace("to Fi", "") | replace("e,", "!")',
            "~ " + REST.replace("to [Fire],", "[r]!"),
        ),
        ('text | replace("Fire", "", 1)', "~ " + REST.replace("[Fire]", "")),
        ('text | replace("oi", "x")', f"~ {REST}"),
        ('hot | replace("x", "y")', "<em>Hot</em> *y*"),
        ("text | upper", "~ PAYS <strong>2</strong> (coin) TO [FIRE], NOT FIRE."),
        ("text.lower()", f"~ {REST.lower()}"),
        ("text | title", "~ Pays <strong>2</strong> (coin) To [Fire], Not Fire."),
        ("text | truncate(25, leeway=0)", "~ pays <strong>2</strong> (coin)..."),
        ("text | wordwrap(200) | indent | center(90) | trim", f"~ {REST}"),
        ('text.removeprefix("~ ")', REST),
        ("text[2:]", REST),
        ('text.split(", ")[0]', "~ pays <strong>2</strong> (coin) to [Fire]"),
        ('text.partition(", ")[2]', "not Fire."),
        ('card.name ~ ": " ~ hot ~ " " ~ 3', f"{NAME}: {HOT} 3"),
        ('"1 :sun: " + hot', f"1 (sun) {HOT}"),
        ('(hot ~ " ") * 2', f"{HOT} {HOT}"),
        ('"%(id)s" % card ~ "{id}".format_map(card)', "aa"),
        ("hot ~ hot", f"<p>{HOT}</p><p>{HOT}</p>"),
        ('"%s (%d): %s" | format(card.name, 2, hot)', f"{NAME} (2): {HOT}"),
        ('"%s!" % hot', f"{HOT}!"),
        ('"{}: {x}".format(card.name, x=hot)', f"{NAME}: {HOT}"),
        ('[hot, hot] | join(" or ")', f"{HOT} or {HOT}"),
        ('" or ".join([hot, hot])', f"{HOT} or {HOT}"),
        ('"2 :coin: [[card:fire]]" | prose', "<p>2 (coin) [Fire]</p>"),
        ('"2 :coin:" | prose | inline', "2 (coin)"),
        ('text.startswith("~"), text.count("Fire"), text[:1] == "~"', "yes, 2, yes"),
        ('card.name | replace("A", "*B*") ~ "<"', "*B**b*&lt;c&gt;&lt;"),
    ],
)
def test_prose_stays_prose(render, expression, html):
    assert render(expression) == html


@pytest.mark.parametrize(
    ("expression", "html"),
    [
        ('"%dd6*10" | format(2)', "2d6*10"),
        ('"%d%%*2 of 1000000" % 5', "5%*2 of 1000000"),
        ('"{}:{} :1000000".format(1, 2)', "1:2 :1000000"),
        ('"%*d|%s" % (3, 1, 2) ~ "{:>{}}".format(1, 3)', "  1|2  1"),
        ('"%(a)s" % {"a": 1}', "1"),
        ('("a" * 9000 ~ "b") | replace("b", "c" * 9000) | length', "18000"),
        ('("a" * 900000) | center(80) | indent(40) | wordwrap(900000) | length', "900000"),
        ("range(9000) | batch(3000) | list | length", "3"),
        ('"a" * -999999999 ~ 1 ** 999999', "1"),
    ],
)
def test_the_size_limit_raises_no_false_alarm(render, expression, html):
    assert render(expression) == html


def test_a_bad_code_in_a_templates_prose_is_told_at_its_line(tmp_path):
    files = FILES | {"templates/card/x.html": '<p>\n{{ "[[card:fier]]" | prose }}'}
    with pytest.raises(Fault) as raised:
        Templates(load(write_game(tmp_path, files)).game, "card").render("card/x.html")
    (found,) = raised.value.diagnostics
    assert (found.code, found.span.line) == ("unknown-reference", 2)
    assert found.span.file.path.endswith("x.html") and '"fire"' in found.hint
