spells:
  - name: Conjunction
    school: cosmomancer
    range: 100'
    target: two things in sight
    save: if unwilling
    by_hand: position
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
    across: 10
    aim: area
    damage: thrice_sum
    harm: crush
    hurts: next_turn
    save: none
    text: The spot glows for all to see. A star hits whoever ends their next turn there.
    steps:
      - sum: 2
        ends_on: [move]
        text: It needs open sky.
        effects: [{when: landing, set: {fits: 'target.under in ["sun", "stars"]'}}]
      - sum: 8
        ends_on: [move]
        text: It comes through a roof.
        effects: [{when: landing, set: {fits: fits or target.under == "roof"}}]
      - sum: 14
        ends_on: [move]
        text: It comes through a castle.
        effects: [{when: landing, set: {fits: target.under != "mountain"}}]
      - sum: 20
        ends_on: [move]
        text: It comes through a mountain.
        effects: [{when: landing, set: {fits: true}}]

  - name: Horoscope
    school: cosmomancer
    range: touch
    target: a willing creature
    aim: friend
    until: dawn
    text: >-
      Roll a d20 for each die, and note these omens. The target may use each once, in place of a
      d20 not yet rolled. New omens wipe out old.
    steps:
      - {sum: 2, ends_on: [dawn], foretells: [own], text: Its own rolls.}
      - {sum: 8, ends_on: [dawn], foretells: [own, against], text: Rolls against it too.}
      - {sum: 14, ends_on: [dawn], foretells: [own, against, seen], text: Any roll that it sees.}

  - name: New Down
    school: cosmomancer
    range: 50'
    rounds: dice
    target: as the step allows
    save: if unwilling
    by_hand: position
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
    text: >-
      The target is [[condition:gone]] between the stars, then comes back to the same spot,
      frosted.
    steps:
      - sum: 2
        gives: [gone]
        text: Only the willing go.
        effects: [{when: landing, set: {fits: willing}}]
      - sum: 8
        gives: [gone]
        text: The unwilling go too.
        effects: [{when: landing, set: {fits: true}}]
      - {sum: 14, gives: [gone], text: You choose where in range it comes back.}

  - name: Pocket Moon
    school: cosmomancer
    range: self
    aim: friend
    lasts: 1 hour
    per_die: true
    text: A moon the size of a plum circles your head and lights 30' around you.
    steps:
      - {sum: 2, text: No wind or water dims it.}
      - {sum: 8, text: Only your friends see by it.}
      - sum: 14
        text: It shows you the Unseen and the disguised.
        effects: [{when: always, set: {finds: true}}]
      - sum: 20
        text: Water in its light parts for you.
        effects: [{when: always, set: {in_water: true}}]
