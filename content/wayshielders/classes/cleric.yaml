classes:
  - name: Cleric
    text: >-
      The gods do not see underground. You carry a little of their attention down with you, and
      ration it.
    hit_points: 12
    favours: Wisdom
    meter: aura
    feature: >-
      Your **aura** starts at {{ meters["aura"].start }}. When a near ally takes damage, you may
      spend {{ class_.strain }} aura to cut it by {{ class_.amount }}. When the aura runs out, add
      {{ meters["aura"].trigger.peril }} Peril and start it again. You may spend more than you have left.
    theme: {primary: "#8a6410"}
    amount: 2
    strain: 1
    effects: [{when: seeing_harm, if: 'allied(me, target)', add: {amount: -x}}]
    examples: Foe attacks Friend => Friend takes 3

talents:
  - name: Rebuke
    class: cleric
    role: Guard
    range: near
    attack: Wisdom vs Will
    damage: 1d4
    text: The target is weakened.
    leaves: weakened
    examples: Hero uses Foe => Foe is weakened
    focus:
      name: Dread Word
      text: If it is undead, it is also frightened.
      effects: [{when: hitting, if: other.nature == "undead", add: {then: 'inflict(other, "frightened")'}}]
      examples: Foe becomes undead; Hero uses Foe => Foe is frightened

  - name: Glare
    class: cleric
    role: Guard
    range: melee
    attack: Wisdom vs Fortitude
    damage: 1d4
    targets: foes in a melee
    text: Your holy sign flashes. Attack every foe in one melee. Those hit are blinded for a round.
    leaves: blinded for a round
    examples: Hero uses Foe => Foe is blinded
    focus:
      name: Beacon
      text: Spend {{ power.strain }} aura to use it on any near melee.
      strain: 1
      effects:
        - {when: choosing, if: 'not together(me, other)', add: {amount: -1}}
        - {when: using, if: 'not together(me, other)', add: {then: 'happen("affect", me)'}}
      examples: Hero stands; Hero uses Foe => Hero is at Aura 3

  - name: Lay On Hands
    class: cleric
    role: Assist
    range: melee
    heals: 2d8
    peril: 1
    text: The ally saves against their conditions at once, and has an edge on their next save.
    leaves:
      lasts: next rest
      once: true
      effects: [{when: testing, if: is_save(event), add: {dice: 1}}]
    effects: [{when: affecting, add: {then: recover(other)}}]
    examples: "Friend is held; Hero uses Friend => Friend tests held: 2d20"
    focus:
      name: Absolution
      text: Spend {{ power.strain }} aura to end all their conditions.
      strain: 1
      effects: [{when: using, add: {then: 'remove(other, ailments(other))'}}]
      examples: Friend is held; Hero uses Friend => held ends

  - name: Litany
    class: cleric
    role: Assist
    range: near
    targets: allies in a melee
    heals: 1d4
    peril: 1
    text: It reaches every ally in one melee. Each has +{{ talent.amount }} Will for a round.
    amount: 2
    leaves:
      effects: [{when: attacked, if: event.defence == "Will", add: {against: x}}]
    examples: Hero uses Friend; Foe plays grave_chill => against 14
    focus:
      name: Full Chorus
      text: The bonus is to all defences.
      leaves:
        effects: [{when: attacked, if: event.defence != "Will", add: {against: 'talents["litany"].amount'}}]
      examples: Hero uses Friend; Foe attacks Friend => against 14

  - name: Smite
    class: cleric
    role: Strike
    range: melee
    weapon: melee
    attack: Wisdom vs Armor
    text: On a hit, spend {{ talent.amount }} aura and add your Wisdom to the damage a second time.
    amount: 2
    effects: [{when: hitting, add: {amount: me.abilities.wisdom, then: 'strain(me, x)'}}]
    examples: Hero uses Foe => Foe takes 7
    focus:
      name: Just Reward
      text: If the target falls, you spend no aura.
      effects: [{when: felling, add: {then: leave(me)}}]
      leaves:
        to: nobody
        lasts: turn
        effects: [{when: straining, if: event.source == "Smite", set: {stopped: true}}]
      examples: Foe bleeds 1; Hero uses Foe => Just Reward prevents

  - name: Turn the Dead
    class: cleric
    role: Strike
    range: near
    targets: near foes
    affects: undead
    attack: Wisdom vs Will
    damage: 1d6
    strain: 2
    text: Spend {{ talent.strain }} aura and attack every near undead foe. Those hit are frightened.
    leaves: frightened
    examples: Other becomes undead; Hero uses => Other is frightened
    focus:
      name: Turn the Made
      text: It also works on constructs.
      affects: construct
      examples: Other becomes construct; Hero uses => Other is frightened

  - name: Sanctuary
    class: cleric
    role: Knack
    text: When you defend, you may spend {{ talent.strain }} aura. For a round, no foe can join your melee.
    effects: [{when: using, if: event.about == "defend", add: {then: leave(me)}}]
    strain: 1
    leaves:
      effects:
        - {when: seeing_choice, if: 'event.about == "move" and opposed(me, actor) and together(me, target) and not together(me, actor)', set: {stopped: true}}
    examples: Foe stands; Hero plays defend; Foe joins Friend => Sanctuary prevents
    focus:
      name: Hallowed Ground
      text: Nor can anyone attack into it from outside.
      effects:
        - {when: seeing_choice, if: 'under(me, "Sanctuary") and opposed(me, actor) and together(me, target) and not together(me, actor)', set: {stopped: true}}
      examples: Foe stands; Foe wields bow; Hero plays defend; Foe attacks Friend => Hallowed Ground prevents

  - name: Vigil
    class: cleric
    role: Knack
    text: You may watch over a rest and regain nothing from it. That rest builds {{ talent.amount }} less Peril.
    amount: 1
    effects:
      - {when: seeing_peril, if: 'event.trigger == triggers["rest"]', add: {amount: -x, then: leave(me)}}
    leaves:
      lasts: next rest
      effects:
        - {when: resting, set: {stopped: true}}
        - {when: refreshing, if: event.about == "rest", set: {stopped: true}}
    examples: [Hero explores; Hero plays rest => Peril +2, Hero explores; Hero plays rest => Vigil prevents the return]
    focus:
      name: Waking Prayer
      text: You still regain your spells and aura.
      effects: [{when: seeing_camp, if: 'under(me, "Vigil")', add: {then: 'happen("refresh", me)'}}]
      examples: Hero explores; Hero plays rest => Hero is refreshed

  - name: Take the Wound
    class: cleric
    role: Knack
    text: When a near ally would go down, you may spend {{ talent.strain }} aura and take the damage in their place.
    strain: 1
    effects:
      - when: seeing_harm
        if: allied(me, target) and event.source != card.name and event.amount >= target.focus + target.hit_points
        set: {stopped: true, then: 'harm(me, event.amount)'}
    examples: Friend bleeds 1; Foe attacks Friend => Hero takes 5
    focus:
      name: Shared Burden
      text: Take only half of it.
      effects: [{when: hurt, if: event.source == "Take the Wound", add: {halves: 1}}]
      examples: Friend bleeds 1; Foe attacks Friend => Hero takes 2
