"""Changed copies of entries, in the compiler and in a package."""

import copy
import json
import pickle
from fractions import Fraction

import pytest

from language.tools import compiled, refusal
from support import assert_typed_and_tidy, build, faults, imported, load, run, write_game

GAME = {
    "schemas/fighter.yaml": """
        x-plural: fighters
        required: [skill, wounds, cry]
        properties:
          skill: {type: integer}
          wounds: {type: integer}
          stance: {enum: [bold, wary], default: bold}
          power: {x-derive: fighter.wounds * (7 - fighter.skill)}
          hits: {x-derive: chance(d6 >= fighter.skill)}
          keywords: {type: array, items: {x-ref: keyword}}
          cry: {x-rule: {result: int}}
          best:
            x-derive: >-
              max([fighter.replace(skill=n) for n in [2, 3]], key=lambda f: chance(d6 >= f.skill))
          trained: {x-derive: fighter.replace(skill=2)}
    """,
    "fighters.yaml": """
        fighters:
          - name: Guard
            skill: 4
            wounds: 2
            keywords: [Tough(3)]
            cry: fighter.skill * 2
            text: Trained, it has power {{ fighter.replace(skill=3).power }}.
        keywords: [{name: Tough, takes: int}]
        tables: [{name: Luck, roll: d2, rows: [a, b]}]
        rules:
          - id: hurt
            inputs: {who: Fighter}
            result: who.replace(wounds=who.wounds - (d6 >= 4))
          - id: last_stand
            inputs: {who: Fighter, rounds: int}
            result: >-
              repeat(hurt, who, rounds, until=lambda who: who.wounds == 0)
          - id: posed
            inputs: {who: Fighter, stance: str}
            result: who.replace(stance=stance)
          - id: aim
            inputs: {who: Fighter}
            result: who.replace(skill=d2).hits
    """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("copies"), GAME)


@pytest.fixture(scope="module")
def evaluator(folder):
    return load(folder).evaluator


@pytest.mark.parametrize(
    "text",
    [
        "[G.replace(skill=3).power, G.replace(skill=3).hits, G.power] == [8, 2/3, 6]",
        "G.replace(skill=3) != G and G.replace(skill=3).id == G.id",
        "G.replace(skill=3).replace(wounds=1) == G.replace(wounds=1, skill=3)",
        "G.replace(skill=3).replace(skill=4) == G and G.trained.trained == G.trained",
        'G.replace(skill=3).text == G.text == "Trained, it has power 8."',
        'str(G.replace(name="Veteran")) == "Veteran"',
        "chance(last_stand(G, 3) == G.replace(wounds=0)) == 1/2",
        "chance(repeat(hurt, G, until=lambda who: who.wounds == 0).power == 0) == 1",
        "G.replace(skill=3).cry() == G.replace(skill=3, cry=G.cry).cry() == 6",
        'G.replace(keywords=[keywords["tough"]]).keywords[0].number is None',
        "mean(aim(G)) == 11/12",
    ],
)
def test_a_copy_in_the_compiler(evaluator, text):
    assert compiled(text.replace("G", 'fighters["guard"]'), evaluator).value() is True


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("G.replace(power=1)", "power is derived, so it cannot be set"),
        ('G.replace(id="x")', "a copy keeps the id of its entry"),
        ("G.replace(skil=1)", 'replace takes no "skil"'),
        ('G.replace(stance="calm")', 'stance is never "calm"'),
        ('posed(G, "calm")', '"stance" must be "bold" or "wary", not "calm"'),
        ("G.replace(cry=3)", "cry can only be emptied, or taken from another fighter"),
        ('tables["luck"].replace(name="x")', "a Table cannot be copied with changes"),
    ],
)
def test_a_wrong_change_is_refused(evaluator, text, message):
    assert refusal(text.replace("G", 'fighters["guard"]'), evaluator)[0].endswith(message)


def test_a_copy_in_a_package(folder, tmp_path):
    built = build(folder, "--only", "python,data", out=tmp_path)
    with imported(built) as game:
        from demo import odds

        guard = game.FIGHTERS["guard"]
        ends = odds.last_stand(guard, 3)
        by_power = {who.power: chance * 8 for who, chance in ends.items()}
        assert by_power == {6: 1, 3: 3, 0: 4}
        assert guard in ends
        assert guard.best == guard.trained
        assert odds.aim(guard) == {Fraction(5, 6): Fraction(1, 2), 1: Fraction(1, 2)}
        assert pickle.loads(pickle.dumps(ends)) == copy.deepcopy(ends) == ends
    (guard,) = json.loads((built / "data.json").read_text())["fighters"]
    assert guard["trained"] == {"id": "guard", "replace": {"skill": 2}}
    assert_typed_and_tidy(built)


def test_the_odds_command_tells_copies_apart(folder):
    asked = ["odds", 'hurt(fighters["guard"])', "--game", folder]
    assert "Guard (wounds 1)" in run(folder, *asked).stdout
    outcomes = json.loads(run(folder, *asked, "--format", "json").stdout)["outcomes"]
    assert [one["value"] for one in outcomes] == [
        "guard",
        {"id": "guard", "replace": {"wounds": 1}},
    ]


@pytest.mark.parametrize("kind, key", [("decks", "cards"), ("chapters", "entries")])
def test_a_copy_is_not_printed_in_place_of_an_entry(tmp_path, kind, key):
    more = f"{kind}: [{{name: Elite, {key}: '[one.trained for one in fighters]'}}]"
    (found,) = faults(write_game(tmp_path, {**GAME, "more.yaml": more}))
    assert found["message"] == (
        'this gives a changed copy of "Guard", which only an army list can print'
    )
