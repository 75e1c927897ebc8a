spells:
  - name: Ask the Stone
    school: cthonomancer
    range: touch
    target: rock or masonry
    by_hand: story
    text: The stone answers truly. It knows weight and warmth, and cannot tell faces apart.
    steps:
      - {sum: 2, text: What passed here today.}
      - {sum: 8, text: Every hollow within 50'.}
      - {sum: 14, text: The way to any place that it touches.}
      - {sum: 20, text: All that ever happened here.}

  - name: Drystone Wall
    school: cthonomancer
    range: 50'
    target: bare earth or rock
    until: pulled down
    by_hand: making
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
    aim: friend
    crust: sum
    lasts: 1 hour
    text: >-
      A crust takes that much damage in the target's place, then falls off. The target cannot
      swim in it.
    steps:
      - sum: 2
        text: It stops blows and falls.
        effects:
          - {when: always, add: {crust_stops: '["cut", "crush", "fall"]'}}
          - {when: always, set: {swims: false}}
      - sum: 8
        text: Fire, frost and force too.
        effects: [{when: always, add: {crust_stops: '["fire", "frost", "force"]'}}]
      - sum: 14
        amount: 2
        text: Whoever strikes it takes {{ step.amount }} damage from splinters.
        effects: [{when: always, add: {thorns: step.amount}}]

  - name: Mole's Door
    school: cthonomancer
    range: touch
    target: earth or stone
    rounds: sum
    by_hand: making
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
    target: one on the ground
    rounds: half_sum
    save: negates
    text: The ground gulps, holds the target, and then thinks better of it.
    effects: &grounded
      - {when: landing, set: {fits: not theirs.flies}}
    steps:
      - {sum: 2, gives: [stuck], text: "To the ankles: [[condition:stuck]]."}
      - {sum: 8, gives: [stuck, becalmed], text: "To the chest: [[condition:becalmed]] too."}
      - {sum: 14, gives: [gone], text: "Whole: [[condition:gone]]."}
      - sum: 20
        text: The ground keeps it.
        effects: [{when: landing, set: {slain: true}}]

  - name: Tremor
    school: cthonomancer
    range: 30'
    target: all others on the ground
    across: 60
    aim: area
    damage: half_sum
    harm: fall
    save: for half
    text: Stamp once. The ground bucks under friend and foe alike.
    effects: *grounded
    steps:
      - {sum: 2, text: Shelves empty themselves.}
      - sum: 8
        <<: &felled {gives: [prone], lasts: 1 round}
        text: Those who fail to save are [[condition:prone]] for {{ step.lasts }}.
      - {sum: 14, <<: *felled, text: Doors burst from their frames.}
      - {sum: 20, <<: *felled, text: Roofs come down in a round.}
