rules:
  - id: keep_in_one_line
    result: sum(sorted([explode(10, 2) for _ in range(10)])[-5:])

  - id: keep_from_a_pool
    inputs: {rolled: int, kept: int}
    let:
      faces: pool(rolled, 10)
      dice: "[face + explode(10, 1) if face == 10 else face for face in faces]"
      best: sorted(dice, reverse=True)[:kept]
    result: sum(best)

  - id: open_die
    let:
      first: d10
      second: d10 if first == 10 else 0
      third: d10 if second == 10 else 0
    result: first + second + third
  - id: open_dice
    inputs: {count: {type: int, minimum: 1, maximum: 10}}
    result: "[open_die() for _ in range(count)]"
  - id: without_lowest
    inputs: {dice: "list[int]", kept: int}
    let:
      ranked: sorted(dice)
    result: sum(ranked) - sum(ranked[:len(ranked) - kept])
  - id: keep_by_rules
    result: without_lowest(open_dice(10), 5)
