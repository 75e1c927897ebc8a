spells:
  - name: Conjunction
    school: cosmomancer
    range: 100'
    target: two things in sight
    save: if unwilling
    text: The two change places. Neither may be fixed down.
    steps:
      - {sum: 2, text: Things that fit in a hand.}
      - {sum: 8, text: Up to the size of a person.}
      - {sum: 14, text: Up to the size of a wagon.}
      - {sum: 20, text: One may be anywhere that you have slept.}

  - name: Falling Star
    school: cosmomancer
    range: 200'
    target: a spot 10' across
    damage: thrice_sum
    save: none
    text: >-
      The spot glows for all to see. At the end of your next turn, a star hits whatever is
      still there.
    steps:
      - {sum: 2, text: It needs open sky.}
      - {sum: 8, text: It comes through a roof.}
      - {sum: 14, text: It comes through a castle.}
      - {sum: 20, text: It comes through a mountain.}

  - name: Horoscope
    school: cosmomancer
    range: touch
    target: a willing creature
    duration: until dawn
    text: >-
      Roll a d20 for each die and note the numbers. Each may be used once in place of a d20 not
      yet rolled. A new horoscope wipes out your last.
    steps:
      - {sum: 2, text: The target's own rolls.}
      - {sum: 8, text: Rolls against it too.}
      - {sum: 14, text: Any roll that it sees.}

  - name: New Down
    school: cosmomancer
    range: 50'
    rounds: dice
    target: as the step allows
    save: if unwilling
    text: Point. For the target, that way is down.
    steps:
      - {sum: 2, text: An object that you could lift.}
      - {sum: 8, text: A creature.}
      - {sum: 14, text: Everything in one room.}
      - {sum: 20, text: "Everything in range, with no save."}

  - name: Outer Dark
    school: cosmomancer
    range: 30'
    target: a creature
    rounds: dice
    save: if unwilling
    text: The target is put away between the stars, then comes back to the same spot, frosted.
    steps:
      - {sum: 2, text: Only the willing go.}
      - {sum: 8, text: The unwilling go too.}
      - {sum: 14, text: It comes back anywhere in range that you choose.}

  - name: Pocket Moon
    school: cosmomancer
    range: self
    duration: 1 hour per die
    text: A moon the size of a plum circles your head and lights 30' around you.
    steps:
      - {sum: 2, text: No wind or water dims it.}
      - {sum: 8, text: Only your friends see by it.}
      - {sum: 14, text: It shows the invisible and the disguised.}
      - {sum: 20, text: Water in its light parts for you.}
