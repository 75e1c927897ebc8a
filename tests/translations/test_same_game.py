"""The same rules give the same answers in a game's own build and in a translated one."""

import pickle
from importlib import import_module

import pytest

from javascript.both import assert_typed
from support import assert_typed_and_tidy, build, imported, write_game
from translations.test_translating import built, in_node, translate

TRUE = [
    'Mark("Drum") == tool.mark and tool.mark in [Mark("Drum")]',
    'Mark("Flag") != tool.mark and [tool.mark].count(Mark("Flag")) == 0',
    'len(distinct([tool.mark, Mark("Drum"), Mark(tool.mark.word)])) == 1',
    'len(distinct([tool.mark] * 20 + [Mark("Drum"), Mark("Flag")])) == 2',
    'len(distinct([[tool.mark], [Mark("Drum")]])) == 1',
    '[Mark("Flag"), tool.mark].index(Mark("Drum")) == 1',
    'tool.mark.replace(word="Flag") != tool.mark',
    'tool.replace(name="Drum") == tool and tool.replace(name="Flag") != tool',
    'tool.replace(name="Flag").name == "Flag" and tool.replace(name="Flag").text == "Beat it."',
    'tool.replace(mark=Mark("Drum")) == tool',
    'tool.changed(set=tool.turn) == tool.replace(name="Horn")',
    'tool.changed(add=tool.more).words == ["Loud", "Low"]',
    'tool.changed(add=tool.more) == tool.replace(words=["Loud", "Low"])',
    'tool.turned.name == "Horn" and tool.turned == tool.replace(name="Horn")',
    'tool.sounds["near"] == "Loud" and "near" in tool.sounds and "Loud" in tool.sounds.values()',
    'str(tool.mark) == str(Mark("Drum")) and str(tool.keywords[0]) == "Tough (1)"',
    'tool.keywords[0].text == "Ignore 1 hits."',
    'keyword.text == "Ignore 7 hits." and keywords["tough"].text == "Ignore X hits."',
    'tool.keywords[1].text == "Pay 1 coin." and tool.keywords[2].text == "Pay 2 coins."',
    "tool.alike == 1",
    'tool.replace(size=9).note == "Size 9. Pay 2." and tool.note == "Size 3. Pay 2."',
]
FILES = {
    "schemas/mark.yaml": "properties: {word: {type: string}}",
    "schemas/tool.yaml": """
        x-plural: tools
        required: [mark]
        if: {properties: {name: {const: Flag}}, required: [name]}
        then: {properties: {alike: {maximum: 0}}}
        properties:
          mark: {$ref: mark}
          words: {type: array, items: {type: string}}
          sounds: {type: object, additionalProperties: {type: string}}
          keywords: {type: array, items: {x-ref: keyword}}
          called: {type: string, pattern: ^(Drum|Pipe)$, x-derive: tool.name}
          sounds_like: {type: array, items: {enum: [Loud]}, x-derive: tool.words}
          size: {type: integer, default: 0}
          note: {type: string, format: markdown}
          turn: {$ref: turn}
          more: {$ref: more}
          turned: {x-derive: "tool.changed(set=tool.turn)", x-print: hidden}
          alike:
            x-derive: mean(len(distinct([tool.mark, Mark("Drum") if d6 > 3 else tool.mark])))
    """,
    "schemas/turn.yaml": "properties: {name: {type: string}}",
    "schemas/more.yaml": "properties: {words: {type: array, items: {type: string}}}",
    "tools.yaml": """
        keywords:
          - {name: Tough, takes: int, text: "Ignore {{ x }} hits."}
          - {name: Toll, takes: int, text: "Pay {{ plural(x, 'coin') }}."}
        tools:
          - name: Drum
            text: Beat it.
            mark: {word: Drum}
            words: [Loud]
            sounds: {near: Loud}
            keywords: [tough 1, toll 1, toll 2]
            turn: {name: Horn}
            more: {words: [Low]}
            size: 3
            note: "Size {{ tool.size }}. {{ tools['pipe'].text }}"
          - {name: Pipe, mark: {word: Pipe}, size: 2, text: "Pay {{ tool.size }}."}
    """,
    "rules.yaml": f"""
        rules:
          - id: ask
            inputs: {{tool: Tool, keyword: Keyword}}
            result: >-
              [{", ".join(TRUE)}]
            examples: ['all(ask(tools["drum"], keywords["tough(7)"]))']
          - {{id: grown, inputs: {{tool: Tool}}, result: tool.replace(size=9)}}
          - {{id: is_own, inputs: {{mark: Mark}}, result: 'mark == tools["drum"].mark'}}
    """,
}
# One translation is another of the game's own words, and one noun has a single form.
WORDS = {"Drum": "Flag", "Horn": "Tute", "Beat it.": "Schlag.", "Loud": "Laut", "Low": "Tief"}
WORDS |= {"Tough": "Zäh", "Ignore {{ x }} hits.": "{{ x }} weniger.", "coin|coins": "Gold"}
WORDS["Size {{ tool.size }}. {{ tools['pipe'].text }}"] = "{{ tools['pipe'].text }} {{tool.size}}!"
WORDS["Pay {{ tool.size }}."] = "Zahle {{ tool.size }}."


@pytest.fixture(scope="module", params=["en", "de"])
def folder(request, tmp_path_factory):
    game = write_game(tmp_path_factory.mktemp("game"), FILES)
    if request.param == "en":
        return build(game, "--only", "python,js")
    po = translate(game)
    # The words in the rules stay untranslated, so they are plain text.
    for entry in (one for one in po if one.msgctxt != "word in a rule"):
        entry.msgstr = WORDS.get(entry.msgid, "")
    po.save()
    return built(game, "python,js")


def wrong(answers):
    return [code for code, answer in zip(TRUE, answers, strict=True) if not answer]


def printed(folder):
    """The text of Tough (7), and the note of a drum that has grown."""
    if folder.name.endswith("-de"):
        return ["7 weniger.", "Zahle 2. 9!"]
    return ["Ignore 7 hits.", "Size 9. Pay 2."]


def test_python(folder):
    with imported(folder) as game:
        rules = import_module(f"{game.__name__}.rules")
        drum, tough = game.TOOLS["drum"], game.KEYWORDS["tough(7)"]
        assert wrong(rules.ask(drum, tough)) == []
        assert ["".join(tough.text), "".join(rules.grown(drum).note)] == printed(folder)
        assert rules.is_own(game.from_json(game.Mark, game.to_json(drum.mark)))
        assert rules.is_own(pickle.loads(pickle.dumps(drum.mark)))
        assert pickle.loads(pickle.dumps(drum.turned)) is drum.turned
        assert game.from_json(game.Tool, game.to_json(drum.turned)) is drum.turned
        assert wrong(rules.ask(drum, pickle.loads(pickle.dumps(tough)))) == []


def test_javascript(folder):
    script = """
        const [drum, tough] = [game.TOOLS.get("drum"), game.KEYWORDS.get("tough(7)")];
        const mark = game.from_json(game.Mark, game.to_json(drum.mark));
        const saved = JSON.parse(game.to_json(drum.turned));
        const texts = [tough.text, game.rules.grown(drum).note];
        return [game.rules.ask(drum, tough), texts, game.rules.is_own(mark), saved];
    """
    answers, texts, is_own, saved = in_node(folder, script)
    assert wrong(answers) == []
    assert (texts, is_own) == (printed(folder), True)
    assert saved == {"tools": [{"id": "drum", "replace": {"name": "Horn"}}]}


@pytest.mark.parametrize("folder", ["de"], indirect=True)
def test_a_translated_package_and_module_are_typed(folder):
    assert_typed_and_tidy(folder)
    (folder / "js/app.ts").write_text("""
        import { TOOLS, translated } from "./index.js";
        const words: readonly string[] = translated(TOOLS.get("drum")!.words);
        // @ts-expect-error
        const name: number = translated(TOOLS.get("drum")!.name);
    """)
    assert_typed(folder / "js/app.ts")
