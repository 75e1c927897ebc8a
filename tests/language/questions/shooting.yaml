# Each gun has 2d6 shots. They hit on 3+ and a 6 hits twice; they wound on 4+; a 1 is rolled again
# for both. The target saves on 5+, and an unsaved wound does d3 damage.
rules:
  - id: rerolling_ones
    let: {face: d6}
    result: d6 if face == 1 else face

  # One rule for one shot.
  - id: wound
    result: d3 if rerolling_ones() >= 4 and d6 < 5 else 0
  - id: shot
    let:
      face: rerolling_ones()
      hits: 2 if face == 6 else 1 if face >= 3 else 0
    result: sum(wound() for _ in range(hits))
  - id: shot_by_shot
    inputs: {guns: int}
    result: sum(shot() for _ in range(guns) for _ in range(2d6))

  # As at the table, a handful of dice for each step.
  - id: by_handfuls
    inputs: {guns: int}
    let:
      shots: roll(2 * guns, 6)
      to_hit: "[d6 if face == 1 else face for face in pool(shots, 6)]"
      hits: sum(face >= 3 for face in to_hit) + to_hit.count(6)
      wounds: sum(rerolling_ones() >= 4 for _ in range(hits))
      saves: len([face for face in pool(wounds, 6) if face >= 5])
    result: roll(wounds - saves, 3)

  # Damage beyond what kills a model is lost, so the wounded model is carried along.
  - id: take_damage
    inputs: {target: Target, each: int}
    let:
      left: target.wounds - d3
    result: >-
      target if target.models == 0
      else Target(target.models, left) if left > 0
      else Target(target.models - 1, each)
  - id: allocated_last
    inputs: {guns: int, models: int, each: int}
    let:
      shots: sum(2d6 for _ in range(guns))
      to_hit: "[rerolling_ones() for _ in range(shots)]"
      sixes: to_hit.count(6)
      hits: sixes + sum(face >= 3 for face in to_hit)
      wounds: sum(rerolling_ones() >= 4 for _ in range(hits))
      unsaved: sum(d6 < 5 for _ in range(wounds))
    result: models - repeat(take_damage, Target(models, each), unsaved, each=each).models

  - id: one_shot_at
    inputs: {target: Target, each: int}
    let:
      face: rerolling_ones()
      hits: (face >= 3) + (face == 6)
      unsaved: sum(rerolling_ones() >= 4 and d6 < 5 for _ in range(hits))
    result: repeat(take_damage, target, unsaved, each=each)
  - id: one_gun_at
    inputs: {target: Target, each: int}
    result: repeat(one_shot_at, target, 2d6, each=each)
  - id: gun_by_gun
    inputs: {guns: int, models: int, each: int}
    result: models - repeat(one_gun_at, Target(models, each), guns, each=each).models
