"""Effects and x-rule fields give the same values and odds in the compiler and in a package."""

import copy
import pickle
import re
from fractions import Fraction
from random import Random

import pytest

from language.tools import compiled, refusal
from support import (
    REPOSITORY,
    assert_typed_and_tidy,
    blocks,
    build,
    faults,
    imported,
    load,
    write_game,
)

GAME = {
    "game.yaml": "id: demo\nname: Demo\nconstants: {near: 6}\n",
    "schemas/trait.yaml": """
        title: Trait
        x-plural: traits
        properties:
          power: {type: integer, default: 0}
          effects: {$ref: std:effects}
        """,
    "schemas/rune.yaml": """
        title: Rune
        properties:
          size: {type: integer, default: 1}
          effects: {$ref: std:effects}
        """,
    "schemas/blade.yaml": """
        title: Blade
        x-plural: blades
        properties:
          runes: {type: array, items: {$ref: rune.yaml}}
          keywords: {type: array, items: {x-ref: keyword}}
          effects: {$ref: std:effects}
        """,
    "schemas/state.yaml": """
        title: State
        required: [life]
        properties:
          life: {type: integer}
          stance: {enum: [up, prone], default: up}
          marks: {type: array, items: {type: string}}
        """,
    "schemas/spell.yaml": """
        title: Spell
        x-plural: spells
        required: [cast]
        properties:
          power: {type: integer, default: 1}
          cast:
            x-rule:
              inputs:
                state: State
                dice: {type: int, default: 1, minimum: 1}
                focus: {type: Blade, default: plain}
                extras: {type: "list[int]", default: "[]"}
              result: State
          price:
            x-rule: {inputs: {spell: int}, result: int | None}
          report:
            x-rule: {result: AttackResult}
        """,
    "schemas/prayer.yaml": "x-extends: spell.yaml\ntitle: Prayer\nx-plural: prayers\n",
    "rules.yaml": """
        rules:
          - id: attack
            inputs:
              own: list[Trait]
              other: {type: "list[Trait]", default: "[]"}
              rank: {type: int, default: 1}
            moments: {attacking: own, attacked: other}
            let:
              dice: 1
              faces: pool(dice, 6)
              bonus: 0
              hit: max(faces) + bonus >= 4
              harm: 4 if hit else 0
              inflicts: "[]"
            result: {harm: harm, inflicts: inflicts, noise: d2}

          - id: cut
            inputs: {used: Blade, own: "list[Trait]", aid: Trait | None, other: Trait | None}
            moments: {attacking: "used + used.runes + used.keywords + own + aid + [other]"}
            let: {bonus: 0}
            result: d4 + bonus

          - id: may_move
            inputs: {own: "list[Trait]", engaged: bool}
            moments: {moving: own}
            result: not engaged

          - id: upkeep
            inputs: {state: State, own: "list[Trait]"}
            moments: {upkeep: own}
            result: state

          - id: use
            inputs: {spell: Spell | Prayer, state: State}
            result: spell.cast(state, dice=2).life
        """,
    "traits.yaml": """
        traits:
          - {name: Frightened, effects: [{when: attacking, add: {bonus: -2}}]}
          - {name: Slayer, effects: [{when: attacking, if: rank >= 5, add: {harm: 2}}]}
          - {name: Blessed, power: 1, effects: [{when: attacking, add: {bonus: trait.power}}]}
          - {name: Weakened, effects: [{when: attacking, set: {harm: harm // 2}}]}
          - {name: Plated, effects: [{when: attacked, if: hit, set: {harm: harm - 1}}]}
          - {name: Savage, effects: [{when: attacking, if: hit, add: {harm: d2}}]}
          - {name: Hidden, effects: [{when: attacking, add: {dice: 1}}]}
          - {name: Lucky, effects: [{when: attacking, if: max(faces) < 4, reroll: faces}]}
          - {name: Fickle, effects: [{when: attacking, if: d2 == 1, reroll: faces}]}
          - {name: Dodge, effects: [{when: attacked, if: d6 >= 5, set: {hit: false}}]}
          - {name: Reckless, effects: [{when: attacking, add: {bonus: 1, result.harm: 1}}]}
          - {name: Doubling, effects: [{when: attacking, set: {result.harm: result.harm * 2}}]}
          - {name: Quiet, effects: [{when: attacking, if: noise == 2, reroll: noise}]}
          - {name: Second Try, effects: [{when: attacked, if: result.noise == 1, reroll: result}]}
          - name: Slowing
            effects:
              - when: attacking
                if: harm > 0
                add:
                  inflicts: traits["held"]
          - {name: Held, effects: [{when: moving, set: {result: false}}]}
          - {name: Rooted, effects: [{when: moving, set: {result: refuse("it has roots")}}]}
          - {name: Ride Through, effects: [{when: moving, set: {result: yes}}]}
          - {name: Burning, effects: [{when: upkeep, add: {life: -2}}]}
          - {name: Tripped, effects: [{when: upkeep, if: life < near, set: {stance: '"prone"'}}]}
          - name: Bleeding
            effects:
              - when: upkeep
                if: life > 1
                set:
                  result: result.replace(life=life - 1, marks=marks + ["blood"])

        keywords:
          - {name: Sharp, takes: int, effects: [{when: attacking, add: {bonus: x}}]}
          - {name: Flaming, takes: dice, effects: [{when: attacking, add: {result: roll(x)}}]}

        blades:
          - {name: Plain}
          - name: Brand
            keywords: [Sharp(1), Sharp(2), Flaming(d2)]
            runes: [{size: 10, effects: [{when: attacking, add: {bonus: rune.size}}]}]
            effects: [{when: attacking, add: {bonus: 100 * len(blade.runes)}}]

        spells:
          - name: Knit
            cast: state.replace(life=state.life + roll(dice, 4) + sum(extras))
            price: spell * 2
            report: attack([])
          - name: Ward
            power: 3
            cast: state.replace(life=state.life + spell.power + len(focus.keywords))
            price: None
          - name: Echo
            cast: spells["ward"].cast(spells["ward"].cast(state))
        prayers:
          - {name: Mercy, cast: State(50)}
        """,
}


def spelt(example):
    """In an example, <lucky held> is a list of those traits."""
    listed = lambda match: f"[{', '.join(f'traits[{id!r}]' for id in match[1].split())}]"  # noqa: E731
    return re.sub(r"<([a-z_ ]+)>", listed, example)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("effects"), GAME)


@pytest.fixture(scope="module")
def evaluator(folder):
    assert faults(folder) == []
    return load(folder).evaluator


@pytest.mark.parametrize(
    "example",
    [
        "mean(attack([]).harm) == 2",
        "chance(attack(<frightened>).harm > 0) == 1/6",
        "chance(attack(<blessed blessed>).harm > 0) == 5/6",
        "chance(attack([], <blessed>).harm > 0) == 1/2",
        "[mean(attack(<slayer>, rank=rank).harm) for rank in [4, 5]] == [2, 4]",
        # Every add comes before any set, and sets follow the moments.
        "chance(attack(<weakened slayer>, rank=5).harm == 3) == 1/2",
        "chance(attack(<weakened>, <plated>).harm == 1) == 1/2",
        "chance(attack(<savage savage>).harm == 7) == 1/4",
        "chance(attack(<hidden>).harm > 0) == 3/4",
        "chance(attack(<lucky lucky>).harm > 0) == 3/4",
        "chance(attack(<hidden lucky>).harm > 0) == 15/16",
        "chance(attack(<fickle lucky>).harm > 0) == 5/8",
        "chance(attack([], <dodge dodge>).harm > 0) == 2/9",
        "mean(attack(<reckless>).harm) == 11/3",
        "mean(attack(<doubling doubling>).harm) == 8",
        "chance(attack(<quiet>).noise == 2) == 1/4",
        "chance(attack([], <second_try>).noise == 2) == 3/4",
        "chance(attack(<slowing>).inflicts == <held>) == 1/2",
        "may_move(<held ride_through>, True) and not may_move(<ride_through held>, False)",
        'upkeep(State(7), <tripped burning>) == State(5, "prone")',
        "upkeep(State(7), <tripped>) == State(7)",
        'upkeep(State(5), <bleeding bleeding bleeding burning>) == State(1, marks=["blood"] * 2)',
        "repeat(upkeep, State(9), 3, own=<burning>).life == 3",
        'mean(cut(blades["plain"], <blessed slayer>)) == 7/2',
        'mean(cut(blades["plain"], [], traits["blessed"], traits["frightened"])) == 3/2',
        'mean(cut(blades["brand"], [])) == 117',
        'spells["ward"].cast(State(1), focus=blades["brand"]).life == 7',
        'spells["echo"].cast(State(1)).life == 7',
        "[mean(use(spell, State(0))) for spell in spells + prayers] == [5, 3, 6, 50]",
        "[spell.price(4) if spell.price else 0 for spell in spells] == [8, None, 0]",
        'mean(spells["knit"].report().harm) == 2',
    ],
)
def test_an_example_is_true(evaluator, example):
    assert compiled(spelt(example), evaluator).value() is True


def test_a_fault_while_a_rule_runs_names_the_effect(evaluator):
    heading, _, hint = refusal(spelt("may_move(<rooted>, False)"), evaluator)
    assert heading.endswith("it has roots")
    assert hint.startswith("this happens inside trait.rooted.1 (Rooted, when moving: set result")


def test_a_package_rolls_what_its_odds_say(folder, evaluator):
    built = build(folder, "--only", "python")
    assert_typed_and_tidy(built)
    with imported(built) as demo:
        from demo import odds, rules

        ids, rng = ["hidden", "fickle", "savage", "weakened", "quiet", "slowing"], Random(1)
        own, other = [demo.TRAITS[id] for id in ids], [demo.TRAITS["dodge"]]
        chances = odds.attack(own, other)
        assert {rules.attack(own, other, rng=rng) for _ in range(500)} == set(chances)
        inside = compiled(spelt(f"mean(attack(<{' '.join(ids)}>, <dodge>).harm)"), evaluator)
        assert sum(found.harm * p for found, p in chances.items()) == inside.value()

        knit, ward, echo = demo.SPELLS
        assert ward.cast(demo.State(1), rng=rng) == demo.State(4)
        assert ward.cast(demo.State(1), 1, demo.BLADES["brand"], rng=rng) == demo.State(7)
        assert odds.spell_cast(knit, demo.State(0), extras=[10])[demo.State(11)] == Fraction(1, 4)
        assert knit.price(2) == 4
        with pytest.raises(ValueError, match="dice must be at least 1"):
            knit.cast(demo.State(0), 0, rng=rng)
        with pytest.raises(ValueError, match="this spell has no price"):
            echo.price(2)
        with pytest.raises(ValueError, match="Sharp is in play without its value"):
            rules.cut(demo.Blade(keywords=(demo.KEYWORDS["sharp"],)), [], rng=rng)


def test_moments_that_no_effect_uses_leave_the_code_as_it_was(tmp_path):
    rule = "rules:\n- {id: hit, inputs: {own: Trait}, %s let: {face: d6}, result: {a: face > 3}}"
    code = []
    for name, moments in [("with", "moments: {hitting: own},"), ("without", "")]:
        files = {"schemas/trait.yaml": GAME["schemas/trait.yaml"], "rules.yaml": rule % moments}
        package = build(write_game(tmp_path / name, files), "--only", "python") / "python/demo"
        code.append([(package / module).read_text() for module in ("rules.py", "odds.py")])
    assert code[0] == code[1]


def test_the_manual(tmp_path):
    page = blocks(REPOSITORY / "docs/effects.md")
    files = dict(text[2:].split("\n", 1) for language, text in page if language == "yaml")
    assert faults(write_game(tmp_path, files)) == []
    evaluator = load(tmp_path).evaluator
    examples = [line for kind, text in page if kind == "python" for line in text.splitlines()]
    assert len(examples) > 5
    assert [line for line in examples if compiled(line, evaluator).value() is not True] == []


def test_one_owner_may_change_a_step_twice_in_an_app(tmp_path):
    game = """
        keywords:
          - name: Wild
            effects: [{when: hitting, add: {harm: d1}}, {when: hitting, add: {harm: harm * 10}}]
        rules: [{id: hit, inputs: {has: Keyword}, moments: {hitting: has}, result: {harm: 2}}]
        """
    with imported(build(write_game(tmp_path, {"a.yaml": game}), "--only", "python")) as demo:
        from demo import logged, rules

        wild, log = demo.KEYWORDS["wild"], logged.Log(Random(1))
        assert rules.hit(wild, rng=Random(1)).harm == logged.hit(log, wild).harm == 33
        assert str(log).splitlines()[-1].endswith("3 → 33")
        assert pickle.loads(pickle.dumps(wild.effects)) == copy.deepcopy(wild.effects)


def test_an_effect_or_a_rule_field_in_a_sum_is_reported(tmp_path):
    files = {
        "schemas/charm.yaml": """
            x-plural: charms
            properties:
              effects: {$ref: std:effects}
              does: {x-rule: {inputs: {life: int}, result: int}}
            """,
        "a.yaml": """
            charms: [{name: Tooth, does: life}]
            rules:
              - {id: one, inputs: {charm: Charm}, result: charm.effects or charm.does}
              - {id: two, inputs: {charm: Charm}, result: "abs(charm.effects[0])"}
            """,
    }
    first, second = (one["message"] for one in faults(write_game(tmp_path, files)))
    assert "is a field that is a rule" in first and "is an effect" in second
