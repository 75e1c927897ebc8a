"""Small random rules, and their odds found by running them over every sequence of dice."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import count
from math import prod
from random import Random

CONTENT = {
    "schemas/token.yaml": """
        title: Token
        x-plural: tokens
        type: object
        required: [worth, gives]
        properties:
          worth: {type: integer}
          bonus: {type: integer}
          burn: {type: string, format: dice, default: d2+1}
          effects: {$ref: std:effects}
          gives: {x-rule: {inputs: {amount: int}, result: int}}
    """,
    "schemas/pair.yaml": """
        title: Pair
        type: object
        required: [low, high]
        properties: {low: {type: integer}, high: {type: integer}}
    """,
    "things.yaml": """
        tokens:
          - id: a
            worth: 1
            count: 2
            gives: amount + token.worth
            effects:
              - {when: spending, add: {total: token.worth}}
              - {when: counting, add: {c1: c1}}
              - {when: counting, set: {p0: "[d2 if x == 1 else x for x in p0]"}}
          - id: b
            worth: 2
            bonus: 3
            gives: amount * d2
            effects:
              - {when: spending, if: d2 == 1, set: {total: 2 * total}}
              - {when: counting, add: {c1: 1}}
        decks: [{id: bag, cards: tokens}]
        custom_dice: [{id: odd, faces: [1, 1, 3]}]
        tables:
          - id: luck
            roll: d3
            modifier: {min: 0}
            rows: [{roll: 1, text: x}, {roll: 2+, text: y}]
    """,
}

# A capital is a part of that type: Int, Bool, List, Tokens, Maybe, Fraction, or a small Number.
# A Count of dice and a Pool lead to the forms that odds work out for one die, or by rank.
# An Amount is counted from the pool `p0`.
# After a bar, a part may use the variable that is named there.
FORMS = {
    "I": [
        *("(I + I)", "(I - I)", "(I * I)", "(I // 2)", "(I % 3)", "(I + B)", "abs(I)", "-I"),
        *("(I if B else I)", "(I or I)", "(I and I)", "(M or I)", "min(I, I)", "floor(F)"),
        *("roll(N, 2)", "roll(1, N + 1)", "explode(2, N)", "sum(L)", "sum(L)", "len(L)"),
        *("max(L, default=I)", "min(L, default=0)", "L.count(I)", "(L + [0])[0]", "pool(3, 2)[N]"),
        *("sum(I|i for $ in L)", "sum(B|i for $ in L if B|i)", "sum(I for _ in range(N))"),
        *("sum(I|t for $ in T)", "sum($.bonus for $ in T if $.bonus is not None and B|t)"),
        *("sum(I|i for $ in L for _ in range(N))", "sum(n * $ + I|i for n, $ in enumerate(L))"),
        *("sum(sorted(pool(3, 2), reverse=True)[:N])", "sum(pool(N + 1, 3)[-2:])"),
        *("(6 // I if False else I)", "Pair(I, high=I).low", "repeat(step, I, N, by=I)"),
        *(
            "split(I).replace(half=I).half",
            "step(I)",
            "split(I).half",
            "worth(T)",
            "above(L, I)",
            "first(L)",
            "len(distinct(T))",
        ),
        *('roll(tables["luck"], N).lowest or 0', "max(L + [1], key=lambda $: -$)"),
        *("spent(I, T)", "sum($.gives(I) for $ in T)", 'tokens["b"].gives(I)'),
        *("repeat(step, I, N, until=lambda $: $ > n)", "repeat(climb, N, until=lambda $: $ > 2)"),
        *("len(distinct($.worth for $ in T))", "len(distinct(L))", "sum(sorted(L)[N:])"),
    ],
    "B": [
        *("(I >= I)", "(I == I)", "(I < I <= I)", "(B and B)", "(B or B)", "(not B)"),
        *("(I in L)", "(I not in L)", "any(B|i for $ in L)", "all(B|i for $ in L)", "(L == L)"),
        *("any(B|t for $ in T)", "(M is None)", "(F > I)", "any($ == 0 or 6 // $ > I for $ in L)"),
    ],
    "L": [
        *("pool(N, 2)", "pool(2, 3)", "[I, I]", "(L + L)", "sorted(L)", "reversed(L)", "L[1:]"),
        *("[I|i for $ in L]", "[$ for $ in L if B|i]", "[I for _ in range(N)]", "(L if B else L)"),
        *("draw([1, 1, 2, 3], N)", "draw(L + [1], 1)", "[I|t for $ in T]", "distinct(L)"),
    ],
    "C": [
        *("sum(d2 - 1 for _ in range(C))", "sum(d2 == 1 for _ in range(C))", "roll(abs(C), 1)"),
        *("(C + C)", "(C - C)", "(2 * C)", "(C + 1)", "(C if n else C)", "min(C, 1)", "sum(P)"),
        *("P.count(2)", "len(P)", "sum($ > 1 for $ in P)", "sum($ for $ in range(C))"),
        *("hits(C)", "hits(C, bar=C)", "unsaved(C)", "above(P, 1)", "volley(C).wounds"),
        *("sum(sorted(P)[-2:])", "sum(sorted(P, reverse=True)[N:])", "best(P)", "len(distinct(P))"),
        *("sum($ % 2 for $ in sorted(P)[1:])", "sorted(P + [2])[0]", "repeat(step, C, abs(C))"),
    ],
    "A": ["(A + A)", "(A - A)", "sum(d2 - 1 for _ in range(A))", "sum(1 for _ in range(A - A))"],
    "P": [
        *("pool(abs(C), 2)", "[d2 for _ in range(C)]", "[$ for $ in P if $ > 1]", "(P + P)"),
        *("[d2 if $ == 1 else $ for $ in P]", "[C, d3]", "sorted(P)", "handful(N)"),
    ],
    "T": ['draw(decks["bag"], N)', "draw(tokens, 2)", "[$ for $ in T if B|t]", "(T + T)"],
    "M": ["(I if B else None)", '(T + [tokens["a"]])[0].bonus'],
    "F": ["(I / 2)", "(F + I)", "(F if B else I)", "sum(I|i / 3 for $ in L)"],
}
LEAVES = {
    "I": ["0", "1", "2", "n", "d2", "d3", "2d2", 'roll(custom_dice["odd"])'],
    "B": ["True", "(n < 0)", "(d2 == 1)", "(n > 0)"],
    "L": ["[1, 2]", "pool(2, 2)", "range(n)", "draw([0, 1, 2], 2)"],
    "T": ["tokens", 'draw(decks["bag"], 2)'],
    "M": ['tokens["a"].bonus', 'tokens["b"].bonus'],
    "F": ["1.5", "(d2 / 2)"],
    "C": ["n", "d2", "(d3 - 1)", "(d3 - 2)", "2d2"],
    "P": ["pool(n, 2)", "pool(d2, 2)", "[explode(2, 1) for _ in range(n)]"],
    "A": ["p0.count(1)", "p0.count(2)", "len(p0)", "hits(p0.count(2))"],
    "N": ["0", "1", "2", "n", "d2", "(d3 - 1)"],
}
HELPERS = [
    {
        "id": "step",
        "inputs": {"state": "int", "by": {"type": "int", "default": "1"}},
        "result": "state if state > 3 else state + by * (d2 - 1)",
    },
    {
        "id": "split",
        "inputs": {"whole": "int"},
        "let": {"extra": "d2"},
        "result": {"half": "(whole + extra) // 2", "extra": "extra"},
    },
    {"id": "worth", "inputs": {"held": "list[Token]"}, "result": "sum(t.worth for t in held)"},
    {
        "id": "above",
        "inputs": {"items": "list[int]", "bar": "int"},
        "let": {"over": "sum(item > bar for item in items)"},
        "result": "over * over + bar",
    },
    {"id": "first", "inputs": {"items": "list[int]"}, "result": "items[0] if items else 0"},
    {
        "id": "counted",
        "moments": {"counting": "tokens"},
        "let": {"p0": "pool(1, 2)", "c1": "sum(p0)"},
        "result": "c1",
    },
    {"id": "worthier", "inputs": {"state": "int"}, "result": "2 * state"},
    {"id": "climb", "inputs": {"state": "int"}, "result": "state + d2"},
    {
        "id": "spent",
        "inputs": {"start": "int", "held": "list[Token]"},
        "moments": {"spending": "held"},
        "let": {"total": "start"},
        "result": "total",
    },
    {
        "id": "hits",
        "inputs": {"dice": "int", "bar": {"type": "int", "default": "1"}},
        "result": "sum(d2 > bar for _ in range(dice))",
    },
    {
        "id": "unsaved",
        "inputs": {"dice": "int"},
        "let": {"saves": "sum(d2 == 2 for _ in range(dice))"},
        "result": "sum(d2 for _ in range(dice - saves))",
    },
    {
        "id": "volley",
        "inputs": {"dice": "int"},
        "let": {"struck": "sum(d2 - 1 for _ in range(dice))"},
        "result": {"struck": "struck", "wounds": "hits(struck)"},
    },
    {
        "id": "handful",
        "inputs": {"size": {"type": "int", "minimum": 0}},
        "result": "[d3 for _ in range(size)]",
    },
    {
        "id": "best",
        "inputs": {"dice": "list[int]"},
        "result": "sum(dice) - sum(sorted(dice)[:len(dice) // 2]) + 1",
    },
]


def expression(rng, type_, depth, names):
    if depth == 0 or type_ == "N" or rng.random() < 0.15:
        own = names.get(type_)
        return rng.choice(own if own and rng.random() < 0.75 else LEAVES[type_])
    variable = f"v{depth}"
    uses = {"i": [variable], "t": [f"{variable}.worth", f"roll({variable}.burn)"], None: []}

    def part(match):
        inner = {**names, "I": [*names.get("I", ()), *uses[match[2]] * 3]}
        return expression(rng, match[1], depth - 1, inner)

    form = rng.choice(FORMS[type_]).replace("$", variable)
    return f"({re.sub(r'(?<![A-Za-z])([IBLTMFNCPA])(?![A-Za-z])(?:[|]([it]))?', part, form)})"


def random_rule(seed):
    rng = Random(seed)
    names, steps = {}, {}
    for number in range(rng.randrange(4)):
        type_ = rng.choice("IIBLLLT")
        steps[f"s{number}"] = expression(rng, type_, rng.randrange(3), names)
        names = {**names, type_: [*names.get(type_, ()), f"s{number}"]}
    results = {
        key: expression(rng, rng.choice("IIIBBLMF"), rng.randint(1, 3), names) for key in "ab"
    }
    result = results if rng.random() < 0.3 else results["a"]
    return {"id": f"rule_{seed}", "inputs": {"n": "int"}, "let": steps, "result": result}


def random_volley(seed):
    """A rule in which each step's dice are counted from the steps before."""
    rng = Random(seed)
    names, steps = {}, {}
    for number in range(rng.randint(1, 3)):
        type_ = rng.choice("CCP")
        name = f"{type_.lower()}{number}"
        steps[name] = expression(rng, type_, rng.randrange(2), names)
        names = {**names, type_: [*names.get(type_, ()), name]}
    result = expression(rng, "C", 2, names)
    if seed % 3 == 0:
        steps = {"p0": expression(rng, "P", 1, {}), "c1": expression(rng, "A", 1, {})}
        result = f"c1 + {expression(rng, 'A', 2, {'A': ['c1', 'len(p0)']})}"
    rule = {"id": f"volley_{seed}", "inputs": {"n": "int"}, "let": steps, "result": result}
    in_play = "[token for token in tokens if token.worth <= n + 1]"
    return rule | {"moments": {"counting": in_play}} if seed % 2 else rule


def game_of(rules):
    return {**CONTENT, "rules.yaml": json.dumps({"rules": [*HELPERS, *rules]}, indent=1)}


class Scripted(Random):
    """Follows a list of choices, and takes the first choice once that runs out."""

    def __init__(self, choices):
        super().__init__(0)
        self.choices, self.sizes = choices, []

    def _choose(self, size):
        if len(self.sizes) == len(self.choices):
            self.choices.append(0)
        self.sizes.append(size)
        return self.choices[len(self.sizes) - 1]

    def randint(self, a, b):
        return a + self._choose(b - a + 1)

    def choice(self, seq):
        return seq[self._choose(len(seq))]

    def sample(self, population, k):
        left = list(population)
        return [left.pop(self._choose(len(left))) for _ in range(k)]


def brute_force(roll, most=None):
    """The odds of `roll(rng=...)`, or None if it has more than `most` sequences of dice."""
    odds, choices = Counter(), []
    for _ in count() if most is None else range(most):
        rng = Scripted(choices)
        outcome = roll(rng=rng)
        odds[outcome] += Fraction(1, prod(rng.sizes))
        while choices and choices[-1] == rng.sizes[len(choices) - 1] - 1:
            choices.pop()
        if not choices:
            return dict(odds)
        choices[-1] += 1
    return None
