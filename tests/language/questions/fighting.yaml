# An attack hits on 3+ and wounds on 4+, and the target saves on 5+.
rules:
  - id: losses
    inputs: {attacks: int}
    result: sum(d6 >= 3 and d6 >= 4 and d6 < 5 for _ in range(attacks))

  - id: both_strike
    inputs: {fight: Fight}
    result: Fight(max(0, fight.red - losses(fight.blue)), max(0, fight.blue - losses(fight.red)))
  - id: fight_at_once
    inputs: {size: int}
    result: >-
      repeat(both_strike, Fight(size, size), until=lambda f: f.red == 0 or f.blue == 0).red

  - id: one_strikes
    inputs: {fight: Fight}
    let:
      hits: sum(face >= 3 for face in pool(fight.red if fight.is_reds_turn else fight.blue, 6))
      wounds: sum(face >= 4 for face in pool(hits, 6))
      slain: sum(face < 5 for face in pool(wounds, 6))
    result: >-
      Fight(fight.red, max(0, fight.blue - slain), False) if fight.is_reds_turn
      else Fight(max(0, fight.red - slain), fight.blue, True)
  - id: fight_in_turns
    inputs: {size: int}
    result: >-
      repeat(one_strikes, Fight(size, size), until=lambda f: min(f.red, f.blue) == 0).red

  # The state is each side's wounds, and red strikes first.
  - id: exchange
    inputs: {fight: Fight, attacks: int, each: int}
    let:
      blue: max(0, fight.blue - losses(attacks * ceil(fight.red / each)))
      red: max(0, fight.red - losses(attacks * ceil(blue / each)))
    result: Fight(red, blue)
  - id: fight_with_wounds
    inputs: {size: int, attacks: int, each: int}
    result: >-
      repeat(exchange, Fight(size * each, size * each), attacks=attacks, each=each,
      until=lambda f: not (f.red and f.blue)).red
