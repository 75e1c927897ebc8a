spells:
  - name: Ask the Stone
    school: cthonomancer
    range: touch
    target: rock or masonry
    text: The stone answers truly. It knows weight and warmth, and cannot tell faces apart.
    steps:
      - {sum: 2, text: What passed here today.}
      - {sum: 8, text: Every hollow within 50'.}
      - {sum: 14, text: The way to any place that it touches.}
      - {sum: 20, text: Anything that ever happened here.}

  - name: Drystone Wall
    school: cthonomancer
    range: 50'
    target: bare earth or rock
    duration: until pulled down
    text: Stones shoulder up into a wall, 10' long for each die.
    steps:
      - {sum: 2, text: "Knee high: it stops a charge."}
      - {sum: 8, text: "Chest high: it stops arrows."}
      - {sum: 14, text: 15' high and a yard thick.}
      - {sum: 20, text: With a gate that obeys you.}

  - name: Flint Skin
    school: cthonomancer
    range: touch
    target: a willing creature
    duration: 1 hour
    text: >-
      A crust takes damage in the target's place, up to the sum, then falls off. The target
      cannot swim or sneak in it.
    steps:
      - {sum: 2, text: It stops blows and arrows.}
      - {sum: 8, text: "Fire, frost and acid too."}
      - {sum: 14, text: A weapon that breaks the crust shatters.}

  - name: Mole's Door
    school: cthonomancer
    range: touch
    target: earth or stone
    rounds: sum
    text: >-
      A tunnel opens, as many feet long as the sum. When it closes, it spits out anyone inside
      at the nearer end.
    steps:
      - {sum: 2, text: Wide enough for an arm.}
      - {sum: 8, text: Wide enough to crawl.}
      - {sum: 14, text: Wide enough to lead a mule.}
      - {sum: 20, text: It never closes.}

  - name: Swallow
    school: cthonomancer
    range: 50'
    target: a creature on the ground
    rounds: dice
    save: negates
    text: The ground gulps, holds the target, and then thinks better of it.
    steps:
      - {sum: 2, text: "To the ankles: it cannot walk."}
      - {sum: 8, text: "To the chest: it cannot attack."}
      - {sum: 14, text: "Whole: it can neither act nor be reached."}
      - {sum: 20, text: The ground keeps it.}

  - name: Tremor
    school: cthonomancer
    range: 30'
    target: all others on the ground
    damage: half_sum
    save: for half
    text: Stamp once. The ground bucks under friend and foe alike.
    steps:
      - {sum: 2, text: Shelves empty themselves.}
      - {sum: 8, text: Those who fail to save fall down.}
      - {sum: 14, text: Doors burst from their frames.}
      - {sum: 20, text: Roofs come down in a round.}
