spells:
  - name: Command
    range: 50'
    target: one who understands you
    lasts: 1 round
    save: negates
    sways: true
    text: >-
      Bark an order. The target is [[condition:compelled]] to obey, unless that would plainly
      kill it.
    steps:
      - {sum: 2, gives: [compelled], text: "One word: *flee*, *kneel*, *drop*."}
      - {sum: 8, gives: [compelled], text: One sentence.}
      - {sum: 14, gives: [compelled], area: true, text: Every foe in range is a target.}

  - name: Dominate
    range: 30'
    target: one who meets your eye
    save: negates
    sways: true
    text: >-
      The target is your [[condition:thrall]], and remembers it all. It saves again whenever it
      is told to harm itself or what it loves.
    steps:
      - {sum: 2, lasts: 1 round, <<: &thrall {gives: [thrall], text: "For {{ step.lasts }}."}}
      - {sum: 8, lasts: 1 minute, <<: *thrall}
      - {sum: 14, lasts: 1 hour, <<: *thrall}
      - {sum: 20, lasts: 1 week, <<: *thrall}

  - name: Fireball
    range: 50'
    target: all in a ball 20' across
    across: 20
    aim: area
    save: for half
    damage: sum
    harm: fire
    text: A bead flies where you point, and blooms. It deals fire damage to friend and foe alike.
    steps:
      - {sum: 2, text: Straw and paper catch.}
      - {sum: 8, text: Timber catches.}
      - sum: 14
        <<: &blast {gives: [prone], lasts: 1 round}
        text: Those who fail to save are [[condition:prone]] for {{ step.lasts }}.
      - {sum: 20, <<: *blast, text: Walls blow out.}

  - name: Firebolt
    range: 200'
    target: a creature or object
    aimed: true
    damage: twice_sum
    harm: fire
    text: >-
      Make a ranged attack roll. A hit deals fire damage. However good your aim, the spell can
      still fizzle.
    steps:
      - {sum: 2, text: It can burn through a rope.}
      - sum: 8
        <<: &embers {lasts: 1 minute}
        text: The target glows for {{ step.lasts }}, and cannot be [[condition:unseen]].
        effects: [{when: always, set: {shines: true}}]
      - {sum: 14, <<: *embers, text: It can melt a lock.}
      - {sum: 20, <<: *embers, text: It can turn one corner.}

  - name: Fly
    range: touch
    target: a creature
    aim: friend
    rounds: quarter_sum
    amount: 24
    text: The target gains Fly {{ spell.amount }}, twice a walker's speed.
    effects:
      - {when: always, set: {lifted: true, pace: spell.amount}}
    steps:
      - {sum: 2, text: It can carry its own gear.}
      - {sum: 8, text: It can carry a person too.}
      - {sum: 14, text: It can carry a horse.}
      - {sum: 20, text: "When the spell ends, it floats gently down."}

  - name: Humble Hut
    range: touch
    target: two stones
    lasts: 8 hours
    by_hand: making
    text: Over ten minutes, the stones grow into a shelter.
    steps:
      - {sum: 2, text: A 10' hut.}
      - {sum: 8, text: A 20' cabin that locks.}
      - {sum: 14, text: "A stone house that locks: four 10' rooms, with arrow slits."}
      - {sum: 20, text: "A castle with moat and drawbridge, built as you wish."}

  - name: Invisibility
    range: touch
    target: an object or creature
    aim: friend
    rounds: sum
    text: The target is [[condition:unseen]]. It can still be heard, smelt and tripped over.
    steps:
      - {sum: 2, gives: [unseen], ends_on: [move, attack], text: Ends if it moves or attacks.}
      - {sum: 8, gives: [unseen], ends_on: [attack], text: It may move.}
      - {sum: 14, gives: [unseen], text: It may attack too.}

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
    effects:
      - when: landing
        set:
          slain: word_kills(total, target.hit_points)
    steps:
      - {sum: 2, text: You must shout it.}
      - {sum: 8, text: A whisper will do.}
      - {sum: 14, text: The death looks natural.}
      - {sum: 20, text: Nothing can raise the body.}

  - name: Sleep
    range: 50'
    creatures: dice
    save: negates
    sways: true
    text: The targets snore, [[condition:helpless]]. A slap or a wound wakes one; noise does not.
    steps:
      - sum: 2
        <<: &asleep {gives: [helpless], ends_on: [wound, slap, casters_slap]}
        text: Takes only the bored or drowsy.
        effects: [{when: landing, set: {fits: target.mood == "bored"}}]
      - sum: 8
        <<: *asleep
        text: Takes the alert too.
        effects: [{when: landing, set: {fits: target.mood != "fighting"}}]
      - sum: 14
        <<: *asleep
        text: Takes even those in a fight.
        effects: [{when: landing, set: {fits: true}}]
      - {sum: 20, gives: [helpless], ends_on: [casters_slap], text: Only your slap wakes them.}

  - name: Summon Ix
    range: 50'
    aim: friend
    rounds: dice
    summons: ix
    text: An [[creature:ix]] unfolds from the air and obeys one order, to the letter.
    steps:
      - {sum: 2, text: "It has {{ ix_hit_dice(step.sum) }} Hit Die."}
      - sum: 8
        text: &hit_dice "It has {{ ix_hit_dice(step.sum) }} Hit Dice."
      - {sum: 14, text: *hit_dice}
      - {sum: 20, text: "It has {{ ix_hit_dice(step.sum) }}, and 1 for each 6 more."}

  - name: Waterbreathing
    range: touch
    creatures: dice
    lasts: 2 hours
    save: if unwilling
    text: >-
      The targets breathe water, and cannot breathe air. An unwilling creature saves to resist,
      and saves again when it passes out.
    effects:
      - {when: always, set: {in_water: true, in_air: false}}
    steps:
      - {sum: 2, text: Gills open. A higher sum adds nothing.}
    flavour: Cast it at the river, and not on the way there.
