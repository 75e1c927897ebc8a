"""Small random rules with effects, `x-rule` fields and `until`, and what the manual says they do.

Nothing here uses the compiler. The expressions are also Python, once each die is made a call.
"""

import json
import re
from fractions import Fraction
from random import Random
from types import SimpleNamespace

from language.programs import brute_force

SCHEMAS = {
    "schemas/charm.yaml": """
        title: Charm
        x-plural: charms
        required: [power, does]
        properties:
          power: {type: integer}
          does: {x-rule: {inputs: {amount: int}, result: int}}
          effects: {$ref: std:effects}
    """
}
FORMS = ["(# + #)", "(# - #)", "(2 * #)", "max(#, #)", "(# if # > # else #)", "(# % 3)", "#", "#"]
STATES = 6


def number(rng, names, dice=0.25):
    def leaf(_):
        return rng.choice(["d2", "d2", "d3"] if rng.random() < dice else [*names, *names, "1", "2"])

    return re.sub("#", leaf, rng.choice(FORMS))


def random_effect(rng, moments, steps):
    """Most land on two steps, so that several often meet."""
    at = rng.choice([0, 0, len(steps) - 1, rng.randrange(len(steps))])
    names = ["n", "charm.power", *steps[: at + 1], steps[at]]
    effect = {"when": rng.choice(moments)}
    if rng.random() < 0.5:
        effect["if"] = f"{number(rng, names, 0.15)} >= {rng.choice(names)}"
    action = rng.choice(["add", "set", "set", "reroll"] if at == 0 else ["add", "set"])
    return effect | {action: steps[at] if action == "reroll" else {steps[at]: number(rng, names)}}


def random_cards(seed):
    """A rule, and the charms that change it."""
    rng = Random(seed)
    lets = {"first": f"d2 + {number(rng, ['n'], 0.1)}"}
    lets["second"] = number(rng, ["n", "first"])
    lets["third"] = f"{rng.choice(['own[0]', 'other[-1]'])}.does({number(rng, list(lets), 0.1)})"
    # The moments' order in the rule counts, and not the order of their names.
    moments = {f"late_{seed}": "own", f"early_{seed}": rng.choice(["other", "other + own"])}
    rule = {
        "id": f"cards_{seed}",
        "inputs": {"n": "int", "own": "list[Charm]", "other": "list[Charm]"},
        "moments": moments,
        "let": lets,
        "result": f"third + {number(rng, list(lets))}",
    }
    charms = [
        {
            "id": f"charm_{seed}_{place}",
            "power": place + 1,
            "does": number(rng, ["amount", "charm.power"]),
            "effects": [
                random_effect(rng, list(moments), [*lets, "result"])
                for _ in range(rng.randint(1, 3))
            ],
        }
        for place in range(3)
    ]
    return rule, charms


def random_chain(seed):
    """A round, and a rule that repeats it until the state is one of a few."""
    rng = Random(seed)
    moved = f"state + {number(rng, ['state'], 0.6)} - {number(rng, ['state'], 0.4)}"
    step = {"id": f"round_{seed}", "inputs": {"state": "int"}, "result": f"({moved}) % {STATES}"}
    ends = rng.sample(range(STATES), 2)
    result = f"repeat(round_{seed}, d2, until=lambda state: state in {ends})"
    return step, {"id": f"chain_{seed}", "result": result}, ends


def game_of(rules, charms):
    return {**SCHEMAS, "rules.yaml": json.dumps({"rules": rules, "charms": charms}, indent=1)}


def worked_out(text, names, rng):
    return eval(re.sub(r"\bd(\d)\b", r"die(1, \1)", text), {**names, "die": rng.randint})


def by_the_manual(rule, n, own, other, rng):
    """Runs a rule with effects. `own` and `other` are lists of charms as they were typed."""

    def as_object(charm):
        def does(amount):
            return worked_out(charm["does"], {"amount": amount, "charm": made}, rng)

        made = SimpleNamespace(**{**charm, "does": does})
        return made

    names = {"n": n, "own": [*map(as_object, own)], "other": [*map(as_object, other)]}
    in_play = [
        (charm, effect)
        for moment, things in rule["moments"].items()
        for charm in worked_out(things, names, rng)
        for effect in charm.effects
        if effect["when"] == moment
    ]

    def value(text, charm=None):
        return worked_out(text, {**names, "charm": charm}, rng)

    for step, text in {**rule["let"], "result": rule["result"]}.items():
        names[step] = value(text)
        rerolls = [(charm, effect) for charm, effect in in_play if effect.get("reroll") == step]
        if any(value(effect.get("if", "True"), charm) for charm, effect in rerolls):
            names[step] = value(text)
        for action in ("add", "set"):
            for charm, effect in in_play:
                if step in effect.get(action, ()) and value(effect.get("if", "True"), charm):
                    new = value(effect[action][step], charm)
                    names[step] = names[step] + new if action == "add" else new
    return names["result"]


def chances_of_ending(rounds, start, ends):
    """By Gauss-Jordan elimination. `rounds(state)` gives a round's odds. None if it may not end."""
    states = list(start)
    moves = {}
    for state in states:
        moves[state] = {} if state in ends else rounds(state)
        states += [other for other in moves[state] if other not in states]
    # Each equation says that the visits to a state are its start plus what leads to it.
    equations = [
        [Fraction(a == b) - moves[a].get(b, 0) for a in states] + [Fraction(start.get(b, 0))]
        for b in states
    ]
    for at in range(len(states)):
        equations[at:] = sorted(equations[at:], key=lambda row, at=at: row[at] == 0)
        if equations[at][at] == 0:
            return None
        pivot = [cell / equations[at][at] for cell in equations[at]]
        equations = [
            [a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in equations
        ]
        equations[at] = pivot
    return {state: row[-1] for state, row in zip(states, equations, strict=True) if state in ends}


def chain_by_the_manual(step, ends):
    def rounds(state):
        return brute_force(lambda rng: worked_out(step["result"], {"state": state}, rng))

    return chances_of_ending(rounds, {1: Fraction(1, 2), 2: Fraction(1, 2)}, ends)
