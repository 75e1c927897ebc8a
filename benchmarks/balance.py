"""`rulewright balance` on a fight to the end, with a small catalogue and with large ones."""

from timing import RULEWRIGHT, heading, median, row, seconds

FILES = {
    "game.yaml": "id: duels\nname: Duels\n",
    "schemas/duel.yaml": """
required: [first, second]
properties: {first: {type: integer}, second: {type: integer}}
""",
    "schemas/unit.yaml": """
x-plural: units
required: [cost, skill, wounds]
properties:
  cost: {type: integer}
  skill: {type: integer}
  wounds: {type: integer}
  keywords: {type: array, items: {x-ref: keyword}}
""",
    "rules.yaml": """
keywords:
  - {name: Keen, text: Reroll a 1., effects: [{when: shooting, if: face == 1, reroll: face}]}
rules:
  - id: shoot
    inputs: {shooter: Unit}
    moments: {shooting: shooter.keywords}
    let: {face: d6}
    result: d3 if face >= shooter.skill else 0
  - id: exchange
    inputs: {old: Duel, first: Unit, second: Unit}
    let: {left: "max(0, old.second - shoot(first))"}
    result: Duel(max(0, old.first - shoot(second)) if left else old.first, left)
  - id: first_wins
    inputs: {first: Unit, second: Unit}
    result: >-
      repeat(exchange, Duel(first.wounds, second.wounds), first=first, second=second,
      until=lambda duel: duel.first == 0 or duel.second == 0).second == 0
""",
}


def measure(scratch, peers):
    (scratch / "schemas").mkdir()
    for name, text in FILES.items():
        (scratch / name).write_text(text)
    heading("units", "matches", "`balance first_wins units`")
    for count in (4, 20, 40):
        units = (
            f"  - {{name: U{n}, cost: {10 + n}, skill: {2 + n % 5}, wounds: {1 + n % 7}, "
            f"keywords: [{'Keen' if n % 2 else ''}]}}\n"
            for n in range(count)
        )
        (scratch / "units.yaml").write_text(f"units:\n{''.join(units)}")
        taken = median([RULEWRIGHT, "balance", "first_wins", "units"], scratch)
        row(count, f"{2 * count * count:,}", seconds(taken))
