_damage_steps: &damage_steps
  - sum: 2
    text: &damage "{{ measured(spell.damage, step.sum) }} damage or more"
  - {sum: 8, text: *damage}
  - {sum: 14, text: *damage}
  - {sum: 20, text: *damage}

spells:
  - name: Command
    range: 50'
    target: one who understands you
    save: negates
    text: >-
      Bark an order. The target spends its next turn obeying, unless that would plainly kill it.
    steps:
      - {sum: 2, text: "One word: *flee*, *kneel*, *drop*."}
      - {sum: 8, text: One sentence.}
      - {sum: 14, text: Every foe in range is a target.}

  - name: Dominate
    range: 30'
    target: one who meets your eye
    save: negates
    text: >-
      The target obeys your every spoken order, and remembers it all. It saves again whenever
      it is told to harm itself or what it loves.
    steps:
      - {sum: 2, text: For one round.}
      - {sum: 8, text: For a minute.}
      - {sum: 14, text: For an hour.}
      - {sum: 20, text: For a week.}

  - name: Fireball
    range: 50'
    target: all in a ball 20' across
    save: for half
    damage: sum
    text: A bead flies where you point, and blooms. It deals fire damage to friend and foe alike.
    steps: *damage_steps

  - name: Firebolt
    range: 200'
    target: a creature or object
    damage: twice_sum
    text: >-
      Make a ranged attack roll. A hit deals fire damage. However good your aim, the spell can
      still fizzle.
    steps: *damage_steps

  - name: Fly
    range: touch
    target: a creature
    rounds: quarter_sum
    text: The target gains Fly 24, twice a walker's speed. Count the rounds aloud.
    steps:
      - {sum: 2, text: "{{ measured(spell.rounds, step.sum) }} round"}
      - sum: 5
        text: &rounds "{{ measured(spell.rounds, step.sum) }} rounds"
      - {sum: 9, text: *rounds}
      - {sum: 13, text: *rounds}
      - {sum: 17, text: *rounds}
      - {sum: 21, text: *rounds}

  - name: Humble Hut
    range: touch
    target: two stones
    duration: 8 hours
    text: Over ten minutes, the stones grow into a shelter.
    steps:
      - {sum: 2, text: A 10' hut.}
      - {sum: 8, text: A 20' cabin that locks.}
      - {sum: 14, text: "A stone house that locks: four 10' rooms, with arrow slits."}
      - {sum: 20, text: A castle with a moat.}

  - name: Invisibility
    range: touch
    target: an object or creature
    rounds: sum
    text: The target cannot be seen. It can still be heard, smelt and tripped over.
    steps:
      - {sum: 2, text: Ends if it moves or attacks.}
      - {sum: 8, text: It may move.}
      - {sum: 14, text: It may attack too.}

  - name: Magic Missile
    range: 200'
    target: any that you choose
    save: none
    missile: 1d6+1
    text: >-
      Loose one missile for each die that you rolled, each at any target. It never misses, and
      deals {{ spell.missile }} damage, rolled afresh.
    steps:
      - {sum: 2, text: The missiles fly. A higher sum adds nothing.}
    flavour: Three generations of scholars have tried to make it miss.

  - name: "Power Word: Kill"
    range: 50'
    target: a creature
    save: none
    text: >-
      The target dies if the sum is its current hit points or more. Otherwise it hears a short,
      ugly word.
    steps:
      - sum: 2
        text: &kills Sure to kill at {{ step.sum }} HP.
      - {sum: 8, text: *kills}
      - {sum: 14, text: *kills}
      - {sum: 20, text: *kills}

  - name: Sleep
    range: 50'
    creatures: dice
    save: negates
    text: >-
      The targets fold up and snore. A slap or a wound wakes a sleeper; noise does not.
    steps:
      - {sum: 2, text: Takes only the bored or drowsy.}
      - {sum: 8, text: Takes the alert too.}
      - {sum: 14, text: Takes even those in a fight.}
      - {sum: 20, text: Only a slap from you wakes them.}

  - name: Summon Ix
    range: 50'
    rounds: dice
    text: An [[creature:ix]] unfolds from the air and obeys one order, to the letter.
    steps:
      - {sum: 2, text: "{{ ix_hit_dice(step.sum) }} Hit Die"}
      - sum: 8
        text: &hit_dice "{{ ix_hit_dice(step.sum) }} Hit Dice"
      - {sum: 14, text: *hit_dice}
      - {sum: 20, text: "{{ ix_hit_dice(step.sum) }} Hit Dice, and 1 for each 6 more"}

  - name: Waterbreathing
    range: touch
    creatures: dice
    duration: 2 hours
    save: if unwilling
    text: >-
      The targets breathe water, and cannot breathe air. An unwilling creature saves to resist,
      and saves again when it passes out.
    steps:
      - {sum: 2, text: Gills open. A higher sum adds nothing.}
    flavour: Cast it at the river, and not on the way there.
