spells:
  - name: Borrowed Organ
    school: biomancer
    range: touch
    target: a willing creature
    aim: friend
    lasts: 1 hour
    text: The target grows parts of beasts that you have tasted.
    steps:
      - sum: 2
        text: "A nose: it finds the Unseen."
        effects: [{when: always, set: {finds: true}}]
      - sum: 8
        amount: 4
        text: "Claws and shell: +{{ step.amount }} Attack, damage and armour."
        effects:
          - {when: always, add: {attack: step.amount, extra: step.amount, armour: step.amount}}
      - sum: 14
        amount: 3
        text: "Venom: +{{ step.amount }} more damage."
        effects: [{when: always, add: {extra: step.amount}}]
      - sum: 20
        text: "The whole beast: a second attack each turn."
        effects: [{when: always, add: {blows: 1}}]

  - name: Bramble
    school: biomancer
    range: 50'
    target: a 10' patch per die
    across: 10
    per_die: true
    aim: area
    until: cut or burnt
    harm: cut
    text: >-
      Throw a seed. It does ten years' growing in a breath, and catches whoever stands there or
      enters.
    steps:
      - sum: 2
        ends_on: [move]
        text: They leave at half speed.
        effects: [{when: always, set: {pace: pace // 2}}]
      - sum: 8
        <<: &thorns {damage: 1d6, ends_on: [move]}
        text: They also take {{ step.damage }} damage.
      - sum: 14
        <<: *thorns
        text: It parts for your friends.
        effects: [{when: landing, set: {fits: not willing}}]

  - name: Bud
    school: biomancer
    range: self
    aim: friend
    lasts: 1 hour
    gift: half_sum
    summons: bud
    text: >-
      A [[creature:bud|piece of you]] walks off with a gift of your hit points, never your last.
      Eat it to get them back.
    steps:
      - sum: 2
        text: An eye on legs, to see by.
        effects: [{when: always, set: {may_attack: false, speaks: false, hands: 0}}]
      - sum: 8
        text: A hand to fetch and unlatch.
        effects: [{when: always, set: {hands: 1}}]
      - sum: 14
        text: A twin that talks and fights.
        effects: [{when: always, set: {may_attack: true, speaks: true, hands: 2}}]
      - {sum: 20, text: Your spells may start from it.}

  - name: Canker
    school: biomancer
    range: touch
    target: a living creature
    damage: dice
    harm: rot
    hurts: each_turn
    rounds: sum
    save: none
    text: The target rots, taking the damage at the start of each of its turns.
    steps:
      - {sum: 2, ends_on: [healing, cure], text: Any healing ends it.}
      - sum: 8
        ends_on: [cure]
        text: It cannot be healed.
        effects: [{when: always, set: {heals: false}}]
      - sum: 14
        ends_on: [cure]
        text: Whoever strikes it must save or catch it.
        effects: [{when: always, set: {catching: true}}]

  - name: Knit
    school: biomancer
    range: touch
    target: a living creature
    aim: friend
    healing: sum
    text: Flesh crawls shut. The patient must eat a meal before Knit will work on it again.
    effects:
      - when: landing
        set:
          fits: all(one.spell != spell for one in target.held)
    steps:
      - {sum: 2, ends_on: [meal], text: Bleeding stops.}
      - {sum: 8, ends_on: [meal], text: Broken bones set.}
      - {sum: 14, ends_on: [meal], cures: true, text: Poison and disease are sweated out.}
      - {sum: 20, ends_on: [meal], cures: true, text: A lost limb grows back.}

  - name: Torpor
    school: biomancer
    range: touch
    target: one willing or dying
    text: >-
      The target lies [[condition:helpless]] and needs no air. Rot, poison and dying all wait
      until it wakes, at a time that you name.
    effects:
      - {when: landing, set: {fits: willing or target.hit_points == 0}}
      - {when: always, set: {waits: true}}
    steps:
      - {sum: 2, lasts: 1 hour, <<: &still {gives: [helpless], text: "Up to {{ step.lasts }}."}}
      - {sum: 8, lasts: 1 week, <<: *still}
      - {sum: 14, lasts: 1 year, <<: *still}
      - {sum: 20, lasts: 100 years, <<: *still}
