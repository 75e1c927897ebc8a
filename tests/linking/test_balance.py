"""`rulewright balance`, on a game whose right answers can be worked out by hand.

One more point of power wins one more duel in twenty, and going first wins two more. The fair price
is 10 for each point, which every hero pays but the Thief.
"""

import json
from fractions import Fraction

import pytest

from rulewright import limits
from support import faults, load, run, write_game

GAME = {
    "schemas/hero.yaml": """
        x-plural: heroes
        required: [might]
        properties:
          might: {type: integer}
          points: {type: integer}
          upkeep: {type: number, default: 1}
          shield: {type: boolean, default: false}
          pet: {type: string, x-ref: pet}
          abilities: {type: array, items: {$ref: "std:ability"}}
          power:
            x-derive: >-
              hero.might + hero.shield + 2 * any(a.name == "Keen" for a in hero.abilities)
              + (3 if hero.pet and "fierce" in hero.pet.tags else 0)
    """,
    "schemas/pet.yaml": "x-plural: pets\nproperties: {bite: {type: integer, default: 1}}",
    "heroes.yaml": """
        pets: [{name: Wolf, tags: [fierce], bite: 4}, {name: Cat}]
        heroes:
          - {name: Page, might: 1, points: 10, tags: [young]}
          - {name: Squire, might: 1, shield: true, points: 20, upkeep: 1.5}
          - {name: Hunter, might: 0, pet: wolf, points: 30}
          - name: Knight
            might: 2
            points: 40
            abilities: [{name: Keen, text: x}, {name: Proud, text: x}]
          - {name: Thief, might: 5, points: 10}
          - {name: Queen, might: 8, points: 80}
    """,
    "rules.yaml": """
        rules:
          - id: wins
            inputs: {a: Hero, b: Hero}
            result: d20 + a.power - b.power > 8
          - id: strike
            inputs: {attacker: Hero, reach: int, target: Hero, helper: Pet | None}
            result:
              harm: d3 + reach * attacker.power + (helper.bite if helper else 0)
              stuns: d10 <= attacker.power
              word: >-
                "ouch"
          - id: aided
            inputs: {a: Hero, ally: Hero | None, b: Hero}
            result: wins(ally or a, b)
          - {id: lift, inputs: {hero: Hero}, result: d3 + hero.power}
          - {id: maul, inputs: {pet: Pet, prey: Hero}, result: pet.bite - prey.might}
    """,
}
POWER = {"queen": 8, "thief": 5, "knight": 4, "hunter": 3, "squire": 2, "page": 1}
AVERAGE = Fraction(23, 6)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("balance"), GAME)


def asked(game, *arguments):
    result = run(game, "balance", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def column(found, key="worth"):
    return {one["id"]: one[key] and Fraction(one[key]) for one in found["worth"]}


def outliers(found):
    return {one["id"]: one["outlier"] for one in found["worth"] if one["outlier"]}


def test_a_duel(game):
    found = asked(game, "wins", "heroes")
    assert {(one["first"], one["second"]): Fraction(one["value"]) for one in found["matrix"]} == {
        (a, b): Fraction(12 + POWER[a] - POWER[b], 20) for a in POWER for b in POWER
    }
    assert list(column(found).items()) == [
        (id, Fraction(1, 2) + (power - AVERAGE) / 20) for id, power in POWER.items()
    ]
    assert (found["cost"], found["slope"], outliers(found)) == (
        "points",
        "1/200",
        {"thief": "strong"},
    )
    assert column(found, "gap") == dict.fromkeys(POWER, 0) | {"thief": Fraction(4, 20)}
    assert {(one["keyword"], one["id"]): one["adds"] for one in found["keywords"]} == {
        ("Shield", "squire"): "1/20",
        ("Keen", "knight"): "1/10",
        ("fierce", "hunter"): "3/20",
        ("Proud", "knight"): "0",
        ("young", "page"): "0",
    }


@pytest.mark.parametrize("rule", ["True or first == second", "d6 > 1 or first == second"])
def test_going_first_is_worth_nothing(game, rule):
    assert set(column(asked(game, rule, "heroes")).values()) == {Fraction(1, 2)}


@pytest.mark.parametrize(
    ("arguments", "worth"),
    [
        (["strike", "--with", "reach=2", "--field", "harm"], lambda p: 2 * (p - AVERAGE)),
        (
            ["strike", "--with", "reach=1", "--field", "stuns"],
            lambda p: Fraction(1, 2) + (p - AVERAGE) / 20,
        ),
        (
            [
                "strike",
                "--field=harm",
                "--with=target=page",
                "--with=helper=wolf",
                "--with",
                "reach = attacker.power",
            ],
            lambda p: p * p + 6,
        ),
        (
            ["maul", "--with", "pet=pets['cat'].replace(bite=first.power)", "--with", "prey=page"],
            lambda p: p - 1,
        ),
        (["aided"], lambda p: Fraction(1, 2) + (p - AVERAGE) / 20),
        (["lift"], lambda p: p + 2),
        (["-lift(hero)"], lambda p: -p - 2),
        (["chance(wins(first, second))"], lambda p: Fraction(1, 2) + (p - AVERAGE) / 20),
        (["wins", "--against", '[heroes["page"]]'], lambda p: Fraction(9 + p, 20)),
        (["first.power - second.bite", "--against", "pets"], lambda p: p - Fraction(5, 2)),
    ],
)
def test_each_sort_of_rule(game, arguments, worth):
    rule, *options = arguments
    assert column(asked(game, rule, "heroes", *options)) == {
        id: worth(p) for id, p in POWER.items()
    }


def test_a_filtered_list_and_other_costs(game):
    some = "[h for h in heroes if h.power < 3] * 2"
    assert column(asked(game, "wins", some)) == {
        "squire": Fraction(21, 40),
        "page": Fraction(19, 40),
    }
    assert column(asked(game, "lift", some, "--cost", "upkeep"), "cost")["squire"] == Fraction(3, 2)
    assert outliers(asked(game, "wins", "heroes", "--cost", "hero.power * 7")) == {}
    assert outliers(asked(game, "wins", "heroes", "--margin", "20%")) == {}
    free = asked(game, "wins", "heroes", "--cost", "none")
    assert (free["cost"], outliers(free)) == (None, {"queen": "strong", "page": "weak"})
    assert column(asked(game, "maul", "pets", "--against", "heroes")) == {
        "wolf": 4 - Fraction(17, 6),
        "cat": 1 - Fraction(17, 6),
    }


def test_fair_prices_that_are_not_in_a_straight_line_are_not_marked(game):
    cost = "hero.power * hero.power * hero.power"
    found = asked(game, "first.power >= second.power", "heroes", "--cost", cost)
    assert max(column(found, "par").values()) == 1
    assert max(map(abs, column(found, "gap").values())) > Fraction(found["margin"])
    assert outliers(found) == {}


def test_effects_count_wherever_they_are(tmp_path):
    files = {
        "schemas/gun.yaml": """
            x-plural: guns
            properties:
              keywords: {type: array, items: {x-ref: keyword}}
              effects: {$ref: "std:effects"}
        """,
        "schemas/tank.yaml": """
            x-plural: tanks
            required: [gun]
            properties:
              gun: {x-ref: gun}
              dug_in: {type: boolean, default: false}
              keywords: {type: array, items: {x-ref: keyword}}
              abilities: {type: array, items: {$ref: "std:ability"}}
        """,
        "tanks.yaml": """
            keywords:
              - {name: Heavy, takes: int, text: x, effects: [{when: firing, add: {result: x}}]}
            guns:
              - name: Lance
                keywords: [Heavy(1), Heavy(2)]
                effects: [{when: firing, add: {result: d3 * 5}}]
            tanks:
              - name: Mole
                gun: lance
                dug_in: true
                keywords: [Heavy(2)]
                abilities:
                  - name: Steady
                    text: x
                    effects: [{when: firing, if: tank.dug_in, add: {result: 100}}]
            rules:
              - id: fire
                inputs: {tank: Tank}
                moments: {firing: "tank.keywords + tank.abilities + tank.gun.keywords + [tank.gun]"}
                result: 0
        """,
    }
    found = asked(write_game(tmp_path, files), "fire", "tanks")
    assert {one["keyword"]: int(one["adds"]) for one in found["keywords"]} == {
        "Heavy (1)": 1,
        "Heavy (2)": 4,
        "Lance": 10,
        "Steady": 100,
        "Dug in": 100,
    }


def test_a_keyword_that_the_rule_cannot_do_without(game):
    rule = "len(hero.abilities[1].name)"
    found = asked(game, rule, '[heroes["knight"]]')
    assert [one["without"] for one in found["keywords"]] == [None, None]
    assert "—" in run(game, "balance", rule, '[heroes["knight"]]').stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["win", "heroes"], 'did you mean "wins"?'),
        (["wins", "heros"], 'did you mean "heroes"?'),
        (["wins", "pets"], 'the rule "wins" has no input left that takes a Pet'),
        (["wins", "[1]"], "this must give a list of entries"),
        (["wins", "[h for h in heroes if h.might > 9]"], "there are no entries in this list"),
        (["strike", "heroes"], 'the rule "strike" also needs reach (int)'),
        (["strike", "heroes", "--with", "raech=1"], 'did you mean "reach"?'),
        (["strike", "heroes", "--with", "reach"], "write NAME=VALUE"),
        (["strike", "heroes", "--with", "reach=1"], '"field" in a figure: harm, stuns;'),
        (["strike", "heroes", "--with", "reach=1", "--field", "word"], "this gives text"),
        (["wins(a, b)", "heroes"], "call them first and second"),
        (["lift", "heroes", "--against", "pets"], "takes nothing to set the entries against"),
        (["wins", "heroes", "--cost", "pionts"], 'did you mean "points"?'),
        (["wins", "heroes", "--cost", "name"], "this is text, but a cost needs a number"),
        (["wins", "heroes", "--margin", "5"], "the margin must be a percentage"),
        (["1 / first.might + second.might", "heroes"], 'for "hunter" against "'),
    ],
)
def test_a_mistake(game, arguments, said):
    result = run(game, "balance", *arguments)
    assert result.exit_code and not result.stdout
    assert said in result.stderr


def crowd(folder, count, more=""):
    lines = (f"  - {{name: Hero {n}, might: {n}, points: {n * 7 % 40}}}\n" for n in range(count))
    return write_game(folder, {**GAME, "heroes.yaml": f"heroes:\n{''.join(lines)}{more}"})


def test_forty_entries_fit_a_terminal_and_few_are_marked(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    printed = run(crowd(tmp_path, 40), "balance", "wins", "heroes").stdout
    assert max(map(len, printed.splitlines())) <= 80
    rows = [line.split()[3:] for line in printed.splitlines() if line.startswith("1. Hero 39")]
    assert sum(map(len, rows)) == 40
    assert 0 < printed.count("▲") + printed.count("▼") <= 8


def test_too_much_work_is_refused_before_most_of_it_is_done(tmp_path, monkeypatch):
    from rulewright.linking.balance.contest import Contest

    played, play = [], Contest.play
    monkeypatch.setattr(Contest, "play", lambda *all: played.append(all) or play(*all))
    crowd(tmp_path, 320)
    assert "need 102,400 matches" in run(tmp_path, "balance", "wins", "heroes").stderr
    assert played == []
    slow = "sum(range(100000 + first.might + second.might)) > 0"
    said = run(tmp_path, "balance", slow, "[h for h in heroes if h.might < 200]").stderr
    assert "need 40,000 matches; the limit is about" in said
    assert len(played) < 400
    write_game(tmp_path, {"f.yaml": "figures: [{name: F, balance: {rule: wins, entries: heroes}}]"})
    assert "this matrix has 102,400 cells" in run(tmp_path, "check").stderr
    (tmp_path / "f.yaml").unlink()
    monkeypatch.setattr(limits, "BALANCE_ENTRIES", 319)
    assert "error[limit]" in run(tmp_path, "balance", "lift", "heroes").stderr


FIGURES = """
    figures:
      - name: All
        balance: {rule: wins, entries: heroes, margin: 5%}
      - name: Harm
        balance:
          {rule: strike, entries: heroes, with: {reach: 2}, field: harm, parts: [worth], margin: 1}
        format: exact
      - {name: Graph, balance: {rule: wins, entries: heroes, cost: none}, show: bars}
"""


def test_a_figure_has_the_commands_numbers(tmp_path):
    linked = load(write_game(tmp_path, {**GAME, "figures.yaml": FIGURES}))
    whole, harm, graph = (linked.game.grids[one] for one in linked.game.catalogues["figure"])
    worth, keywords = whole.following
    assert (whole.texts[0][0], len(whole.rows)) == ("60%", 6)
    assert worth.texts[1] == ("10", "55.8%", "35.8%", "+20.0%", "strong")
    assert (keywords.rows, keywords.texts[0][-1]) == (("fierce", "Keen", "Shield"), "+15.0%")
    assert (harm.following, harm.texts[0][:4]) == ((), ("80", "18", "29/3", "25/3"))
    assert graph.texts[0] == ("71%", "48%")


def test_a_mistake_in_a_figure_is_reported_where_it_is(tmp_path):
    figures = FIGURES.replace("reach:", "raech:").replace("show: bars", "odds: d6")
    found = faults(write_game(tmp_path, {**GAME, "figures.yaml": figures}))
    assert [(one["line"], one["message"]) for one in found] == [
        (6, 'the rule "strike" has no input "raech"'),
        (8, 'a figure with "balance" cannot have "odds" too'),
    ]


def test_a_games_own_fields_of_a_figure_stay_its_own(tmp_path):
    files = {
        "schemas/figure.yaml": """
            x-extends: std:figure
            properties: {balance: {type: integer}, fields: {type: string}}
        """,
        "f.yaml": "figures: [{name: A, odds: d6, balance: 3, fields: hay}]",
    }
    (grid,) = load(write_game(tmp_path, files)).game.grids.values()
    assert grid.rows == tuple("123456")
