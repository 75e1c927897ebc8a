rules:
  - id: sinks
    text: Roll to hit, then for damage.
    inputs: {weapon: Weapon, target: Unit}
    let: {hit: d6 >= 4}
    result: hit and roll(weapon.damage) >= target.hull
    examples: ['chance(sinks(weapons["pole"], units["punt"])) == 3/8']
checks:
  - id: within_limit
    each: army
    require: sum(squad.cost for squad in army.squads) <= army.limit
    message: "{{ army.name }} is over its limit."
