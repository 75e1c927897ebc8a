"""Keywords with values, conditions and constants: from YAML to the package, the data and print."""

import copy
import dataclasses
import json
import pickle
import re
import subprocess
import sys

import pypdfium2
import pytest

from support import (
    REPOSITORY,
    assert_typed_and_tidy,
    blocks,
    build,
    faults,
    imported,
    run,
    write_game,
)

PAGE = blocks(REPOSITORY / "docs/keywords.md")
MANUAL = {re.match(r"# (\S+)", text)[1]: text for language, text in PAGE if language == "yaml"}
MORE = {
    "schemas/keyword.yaml": """
        x-extends: std:keyword
        properties:
          price: {x-derive: (keyword.number or 1) * 5, x-print: hidden}
          grants: {type: array, items: {x-ref: keyword}}
        """,
    "schemas/recruit.yaml": """
        x-plural: recruits
        x-player: true
        properties:
          keywords: {type: array, items: {x-ref: keyword}, uniqueItems: true}
          effects: {$ref: std:effects}
        """,
    "more.yaml": f"""
        keywords:
          - {{name: Blast, takes: dice, text: "Does {{{{ x }}}} more.", grants: [regrow 1]}}
          - {{name: Tier 2}}
          - name: Regrow
            takes: int
            text: Regains {{{{ x * 2 }}}} {{{{ "wound" if x == 1 else "wounds" }}}}.
        units:
          - {{name: Imp, skill: 1, keywords: [BLAST 2d6 + 1, Regrow (2), tier 2, tough -1]}}
          - {{name: Ogre, skill: 1, text: "![[keyword:Tough(8)]]"}}
          - {{name: Bore, skill: 1, keywords: [Tough 7], text: {"Many words. " * 42}}}
        """,
}


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("marsh"), MANUAL | MORE)


@pytest.fixture(scope="module")
def built(folder):
    return build(folder)


def test_the_manual(tmp_path, built):
    assert faults(write_game(tmp_path, MANUAL)) == []
    (program,) = (text for language, text in PAGE if language == "python")
    subprocess.run([sys.executable, "-c", program], cwd=built / "python", check=True)


def test_a_keyword_with_a_value_in_an_app(built):
    with imported(built) as game:
        blast, regrow, tier, tough = game.UNITS["imp"].keywords
        assert [str(one) for one in (blast, regrow, tier, tough)] == [
            *("Blast (2d6+1)", "Regrow (2)", "Tier 2", "Tough (-1)")
        ]
        assert (blast.dice, regrow.number, regrow.price) == (game.Dice("2d6+1"), 2, 10)
        assert blast.grants == (game.KEYWORDS["regrow(1)"],)
        texts = [game.KEYWORDS[name].text for name in ("regrow", "regrow 1", "regrow 2")]
        assert texts == ["Regains X × 2 wounds.", "Regains 2 wound.", "Regains 4 wounds."]
        assert regrow.matches(game.KEYWORDS["regrow"])
        assert len({regrow, game.KEYWORDS["regrow"], tough, game.KEYWORDS["tough 1"]}) == 4
        assert copy.deepcopy(regrow) is regrow is pickle.loads(pickle.dumps(regrow))
        assert len(game.KEYWORDS) == 5
        with pytest.raises(KeyError, match="must be a whole number"):
            game.KEYWORDS["Tough(d6)"]


def test_an_apps_keywords_are_judged(built):
    with imported(built) as game:
        checks = __import__("marsh.checks").checks

        def said(*keywords):
            return [one.check for one in checks.judge(game.Recruit(name="A", keywords=keywords))]

        tough = game.KEYWORDS["tough 9"]
        assert said(tough, game.KEYWORDS["tough 1"], game.KEYWORDS["point_blank"]) == []
        assert said(game.KEYWORDS["tough"]) == ["missing-value"]
        assert said(tough, tough) == ["invalid-value"]
        assert said(dataclasses.replace(tough, text="It cannot be hurt.")) != []


def test_the_package_is_well_typed(built):
    assert_typed_and_tidy(built)


def test_the_data(built):
    data = json.loads((built / "data.json").read_text())
    assert data["$game"]["constants"] == {
        "short_range": 6,
        "fall_harm": "2d6",
        "ranges": [6, 12, 24],
    }
    (hulk,) = (unit for unit in data["units"] if unit["id"] == "salt_hulk")
    assert hulk["keywords"] == [
        {"id": "tough", "x": 2, "text": "It takes 2 less harm from each hit."}
    ]
    effect = {"when": "shooting", "text": "set hit to face == 6"}
    assert data["conditions"][0]["effects"] == [effect]


def test_print(built):
    cards, book = text_of(built / "decks/units.pdf"), text_of(built / "rulebook.pdf")
    assert "In water it has Tough (3). Tough (3). It takes 3 less harm from each hit." in cards
    assert "Tough (2). It takes 2 less harm from each hit." in cards
    assert "Tough (7)" in cards
    assert "7 less harm" not in cards
    assert "Tough (X). It takes X less harm" in book
    assert "Tough (8). It takes 8 less harm" in book
    assert "Ends: When it spends a turn at a well." in book
    assert "Point Blank. Add 1 to hit within 6 inches." in text_of(built / "reference.pdf")
    assert not re.search("Effects|Takes|bonus", cards + book)


def test_wrong_references(tmp_path):
    wrong = "[Tough, Tough(d6), Point Blank 2, Tuogh(2), Blast(9999d6), Twin, Tough()]"
    files = {
        "wrong.yaml": f"""
            units:
              - {{name: A, skill: 1, keywords: {wrong}, text: "[[keyword:Point Blank(1)]]"}}
            keywords:
              - {{name: Blast, takes: dice, text: "{{{{ x + y }}}}"}}
              - {{id: one, name: Twin, text: "{{{{ x }}}}"}}
              - {{id: two, name: Twin}}
            """
    }
    found = faults(write_game(tmp_path, MANUAL | files))
    found.sort(key=lambda one: (one["line"], one["column"]))
    assert [one["message"] for one in found] == [
        '"Tough" needs a value',
        'the value of "Tough" must be a whole number, not "d6"',
        '"Point Blank" takes no value',
        'there is no keyword "Tuogh(2)"',
        "the limit is 1,000 dice of 10,000 sides",
        'more than one keyword is called "Twin"',
        'the value of "Tough" must be a whole number, not ""',
        '"Point Blank" takes no value',
        'nothing here is called "y"',
        'nothing here is called "x"',
    ]
    assert found[3]["hint"] == 'did you mean "tough"?'


def test_constants_of_each_sort_and_bad_names(tmp_path):
    settings = """
        id: demo
        name: Demo
        constants: {half: 1/2, step: 1.5, code: "12", hard: yes, hits: [d6, 2], word: dry, none: []}
        """
    text = "{{ half * 4 }} {{ step }} {{ code + word }} {{ hard }} "
    text += "{{ mean(roll(hits[0])) }} {{ len(none) }}"
    write_game(tmp_path, {"game.yaml": settings, "a.yaml": f'cards: [{{name: A, text: "{text}"}}]'})
    data = json.loads((build(tmp_path, "--only", "data") / "data.json").read_text())
    assert data["cards"][0]["text"] == "2 1.5 12dry yes 7/2 0"

    bad = "id: demo\nname: Demo\nconstants: {long range: 1, cards: 2, d6: 3}"
    write_game(tmp_path, {"game.yaml": bad, "a.yaml": "cards: [{name: A}]"})
    assert [one["message"] for one in faults(tmp_path)] == [
        'an expression could not name "long range"',
        'in an expression, "cards" is already every card',
        'in an expression, "d6" is already a die',
    ]


def test_a_players_file_has_keywords_and_no_effects(folder, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("recruits: [{name: A, effects: [{when: shooting, add: {bonus: 5}}]}]")
    said = run(tmp_path, "list", mine, "--game", folder)
    assert said.exit_code == 1
    assert "only the game's own entries can have effects" in said.output


def test_a_diff_tells_of_values_effects_and_constants(tmp_path):
    changes = {"Tough(2)": "Tough(1)", "bonus: 1": "bonus: 2", "short_range: 6": "short_range: 7"}
    old = MANUAL | {
        "rules.yaml": re.sub(r"    examples:\n(      - .*\n)+", "", MANUAL["rules.yaml"])
    }
    new = dict(old)
    for before, after in changes.items():
        new = {name: text.replace(before, after) for name, text in new.items()}
    said = run(tmp_path, "diff", write_game(tmp_path / "a", old), write_game(tmp_path / "b", new))
    for words in ("Constant short_range 6 to 7", "Tough (2) to Tough (1)", "add 2 to bonus"):
        assert words in said.output


def test_importing_sheets(tmp_path):
    game = write_game(tmp_path / "game", MANUAL)
    (tmp_path / "a.csv").write_text('Name,Skill,Keywords\nOgre,3,"Tough(4), Point Blank"\n')
    said = run(game, "import", tmp_path / "a.csv", "--kind", "unit", "--to", "ogres.yaml")
    assert (said.exit_code, "warning" in said.output, faults(game)) == (0, False, [])
    assert "Tough(4)" in (game / "ogres.yaml").read_text()

    plain = write_game(tmp_path / "plain", {})
    (tmp_path / "b.csv").write_text("Name,Duration,Effects\nDazed,one turn,Cannot act.\n")
    assert run(plain, "import", tmp_path / "b.csv", "--kind", "conditions").exit_code == 0
    assert faults(plain) == []
