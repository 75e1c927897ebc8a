"""A game with one rule that has moments, and any number of effects."""

import deck

UNIT = """\
title: Unit
x-plural: units
properties:
  skill: {type: integer, default: 4}
  harm: {type: integer, default: 1}
  keywords: {type: array, items: {x-ref: keyword}}
"""
RULES = """\
rules:
  - id: shoot
    inputs: {shooter: Unit, weapon: Unit, target: Unit, distance: int}
    moments:
      shooting: shooter.keywords + weapon.keywords
      shot_at: target.keywords
    let:
      face: d6
      bonus: 0
      hit: face + bonus >= shooter.skill
      harm: weapon.harm if hit else 0
    result: harm

units:
  - {name: Plain}
  - {name: Marksman, keywords: [Keen]}
  - {name: Mortar, keywords: [Point Blank, Blast(d3)]}
  - {name: Hulk, keywords: [Shrouded, Tough(1)]}
"""
EFFECTS = {
    "Keen": "effects: [{when: shooting, if: face == 1, reroll: face}]",
    "Point Blank": "effects: [{when: shooting, if: distance <= 6, add: {bonus: 1}}]",
    "Shrouded": "effects: [{when: shot_at, add: {bonus: -1}}]",
    "Blast": "takes: dice, effects: [{when: shooting, if: hit, add: {harm: roll(x)}}]",
    "Tough": 'takes: int, effects: [{when: shot_at, if: hit, set: {harm: "max(1, harm - x)"}}]',
}


def write(folder, effects):
    """The five keywords that the units have, and copies of them that nobody has."""
    copies = [f"{name} {n}" if n else name for n in range(effects // 5) for name in EFFECTS]
    lines = (
        f"  - {{name: {name}, {does}}}\n"
        for name, does in zip(copies, [*EFFECTS.values()] * (effects // 5), strict=True)
    )
    files = {
        "game.yaml": f"id: effects_{effects}\nname: Effects\n",
        "schemas/unit.yaml": UNIT,
        "rules.yaml": RULES,
        "keywords.yaml": "keywords:\n" + "".join(lines),
    }
    return deck.write(folder, files)
