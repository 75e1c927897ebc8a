# The same shooting and fighting, with each special rule as a keyword.
keywords:
  - name: Steady
    effects: [{when: attacking, if: to_hit == 1, reroll: to_hit}]
  - name: Twin
    effects: [{when: attacking, if: to_wound == 1, reroll: to_wound}]
  - name: Sustained
    takes: int
    effects: [{when: attacking, if: to_hit == 6, add: {hits: x}}]
  - name: Heavy
    takes: dice
    effects: [{when: attacking, set: {damage: roll(x)}}]

profiles:
  - {name: Gunner, keywords: [Steady, Twin, Sustained 1, Heavy d3]}
  - {name: Trooper}

rules:
  - id: resolve_hit
    inputs: {target: Target, by: Profile, each: int}
    moments: {attacking: by.keywords}
    let:
      to_wound: d6
      save: d6
      damage: 1
      left: target.wounds - (damage if to_wound >= 4 and save < 5 else 0)
    result: >-
      target if target.models == 0
      else Target(target.models, left) if left > 0
      else Target(target.models - 1, each)
  - id: attack
    inputs: {target: Target, by: Profile, each: int}
    moments: {attacking: by.keywords}
    let:
      to_hit: d6
      hits: 1 if to_hit >= 3 else 0
    result: repeat(resolve_hit, target, hits, by=by, each=each)
  - id: with_effects
    inputs: {guns: int, models: int, each: int}
    let:
      shots: sum(2d6 for _ in range(guns))
    result: >-
      models - repeat(attack, Target(models, each), shots, by=profiles["gunner"], each=each).models

  - id: melee
    inputs: {fight: Fight, red: Profile, blue: Profile}
    result: >-
      Fight(repeat(attack, Target(fight.red, 1), fight.blue, by=blue, each=1).models,
      repeat(attack, Target(fight.blue, 1), fight.red, by=red, each=1).models)
  - id: fight_with_effects
    inputs: {size: int, red: {type: Profile, default: gunner}}
    result: >-
      repeat(melee, Fight(size, size), red=red, blue=profiles["trooper"],
      until=lambda f: f.red == 0 or f.blue == 0).red
