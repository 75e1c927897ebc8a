classes:
  - name: Mage
    text: >-
      Every spell is a small hole in the world. You have learned to make them larger, and are still
      learning to close them.
    hit_points: 10
    favours: Intelligence
    meter: breach
    extra_spells: 2
    feature: >-
      You know {{ class_.extra_spells }} extra spells. You may cast a spent spell again by
      adding {{ class_.dice }} to your **Breach**, which starts at {{ meters["breach"].start }}. When Breach
      reaches {{ meters["breach"].limit }} or more, add {{ meters["breach"].trigger.peril }} Peril
      and start it again.
    theme: {primary: "#4b3585"}
    dice: 1d4
    effects:
      - {when: choosing, if: 'event.card in spells and needs_recasting(me, event)', add: {amount: -1}}
      - {when: using, if: 'event.card in spells and needs_recasting(me, event)', add: {then: 'strain(me, 0, card.dice)'}}
    examples: Hero plays knit; Hero plays knit => Hero is at Breach 3

talents:
  - name: Force Dart
    class: mage
    role: Guard
    range: far
    attack: Intelligence vs Reflex
    damage: 1d4
    text: Push the target out of its melee.
    effects: [{when: hitting, add: {then: 'happen("push", other)'}}]
    examples: Hero uses Foe => Foe is pushed
    focus:
      name: Second Dart
      text: Add {{ power.strain }} Breach to throw a second dart at another foe.
      strain: 1
      effects: [{when: using, add: {then: 'attack_on(me, another_foe(delve, me, other), event.card)'}}]
      examples: Hero uses Foe => Other is pushed

  - name: Rime
    class: mage
    role: Guard
    range: near
    attack: Intelligence vs Fortitude
    damage: 1d4
    text: "Frost locks the target's joints: it is held."
    leaves: held
    examples: Hero uses Foe => Foe is held
    focus:
      name: Brittle
      text: While it is held, it has −{{ power.amount }} Armor.
      amount: 2
      leaves:
        lasts: fight
        effects: [{when: attacked, if: 'event.defence == "Armor" and has(me, "held")', add: {against: -x}}]
      examples: Hero uses Foe; Friend attacks Foe => against 10

  - name: Borrowed Hour
    class: mage
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: The ally's wounds are an hour older. They may take a Move at once.
    effects: [{when: affecting, if: delve.fighting, add: {then: 'happen("moves", other, 1)'}}]
    examples: Hero uses Friend => Friend gains 1 Move
    focus:
      name: Borrowed Day
      text: Add {{ power.strain }} Breach to give them an action as well.
      strain: 2
      effects: [{when: affecting, if: delve.fighting, add: {then: 'happen("actions", other, 1)'}}]
      examples: Hero uses Friend => Friend gains 1 action

  - name: Sigil of Warding
    class: mage
    role: Assist
    range: melee
    heals: 1d6
    peril: 1
    text: The next damage that the ally takes on this delve is cut by your Intelligence.
    leaves:
      lasts: delve
      once: true
      effects: [{when: hurt, add: {amount: '-who(delve, status.by).abilities.intelligence'}}]
    examples: Hero uses Friend; Foe attacks Friend => Friend takes 3
    focus:
      name: Barbed Sigil
      text: A foe that dealt it takes the damage that was cut.
      leaves:
        lasts: delve
        once: true
        effects:
          - {when: hurt, if: 'opposed(me, other)', add: {then: 'harm(other, min(event.amount, who(delve, status.by).abilities.intelligence))'}}
      examples: Hero uses Friend; Foe attacks Friend => Foe takes 2

  - name: Rift Lance
    class: mage
    role: Strike
    range: far
    attack: Intelligence vs Armor
    damage: 1d8
    text: Add your Breach to the damage. Then add {{ talent.amount }} Breach, hit or miss.
    amount: 2
    effects:
      - {when: hitting, add: {amount: me.count}}
      - {when: using, add: {then: 'strain(me, x)'}}
    examples: Hero counts 3; Hero uses Foe => Foe takes 8
    focus: {name: Through the Wall, text: "It needs no line of sight, and passes through one wall or door.", by_hand: position}

  - name: Unravel
    class: mage
    role: Strike
    range: near
    attack: Intelligence vs Will
    damage: 1d6
    strain: 1
    text: Add {{ talent.strain }} Breach. For a round, the target cannot use a power of its own as an action or a Move.
    leaves:
      effects: [{when: choosing, if: event.card and not event.card.held_by, set: {stopped: true}}]
    examples: Hero uses Foe; Foe plays queue_ghost.tut => Unravel prevents
    focus:
      name: Loose Ends
      text: That lasts until it saves.
      leaves:
        lasts: save
        effects: [{when: choosing, if: event.card and not event.card.held_by, set: {stopped: true}}]
      examples: Hero uses Foe; Foe ends => Foe tests Loose Ends

  - name: Step Between
    class: mage
    role: Knack
    takes: Move
    during: a fight
    strain: 1
    text: As a Move, add {{ talent.strain }} Breach and appear alone, anywhere that you can see within far range. There is no parting blow.
    effects: [{when: using, add: {then: 'place(me, clear_ground(delve))'}}]
    examples: Hero uses => Hero stands clear
    focus:
      name: Room for Two
      text: Add {{ power.strain }} more to bring an ally from your melee.
      strain: 1
      effects: [{when: using, add: {then: 'each(allies(delve, me, beside=True)[:1], place(me, clear_ground(delve)))'}}]
      examples: Hero uses => Friend is now beside Hero

  - name: Ground the Charge
    class: mage
    role: Knack
    takes: no time
    once: turn
    text: Once a turn, lose {{ plural(talent.amount, "hit point") }} to lower your Breach by {{ talent.limit }}.
    amount: 1
    limit: 3
    effects: [{when: using, add: {then: 'happen("lose", me, x) + strain(me, -talent.limit)'}}]
    examples: Hero counts 4; Hero uses => Hero is at Breach 1
    focus:
      name: Lightning Rod
      text: A willing ally in your melee may pay for you.
      takes: no time
      targets: ally
      range: melee
      effects:
        - {when: choosing, if: 'is_spent(me, "Ground the Charge")', set: {stopped: true}}
        - when: using
          add:
            then: >-
              [one for talent in [talents["ground_the_charge"]] for one in
               spend(me, talent.name, "turn") + happen("lose", other, talent.amount) + strain(me, -talent.limit)]
      examples: Hero counts 4; Hero uses Friend => Friend loses 1

  - name: Read the Weave
    class: mage
    role: Knack
    takes: no time
    strain: 1
    text: Touch a thing and add {{ talent.strain }} Breach to learn what magic is in it and what sets it off.
    by_hand: story
    focus:
      name: Pull the Thread
      text: Add {{ power.strain }} more to put that magic to sleep until the next Chaos roll.
      takes: no time
      strain: 2
      by_hand: story
