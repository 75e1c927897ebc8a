spells:
  - name: Weird
    purpose: Healing
    cantrip: true
    range: melee
    text: >-
      Turn a flask of water into a potion. At the party's next rest, everyone rolls {{ rest_dice(weird=True) }} instead of
      {{ rest_dice() }}. Or clean a thing, change its colour or smell, or set a few lights dancing, too dim to see by.
    leaves:
      lasts: next rest
      effects: [{when: seeing_rest, set: {pool: rest_dice(weird=True)}}]
    examples: Hero explores; Friend has rations; Hero uses; Hero plays rest => Friend rests for 3d8+1

  - name: Knit
    purpose: Healing
    range: near
    targets: self or ally
    heals: 3d10
    peril: 1
    text: Flesh closes with a sound like needles. The target also ends one condition.
    effects: [{when: affecting, add: {then: 'remove(target, ailments(target)[:1])'}}]
    examples: Friend is burning; Hero uses Friend => burning ends

  - name: Common Blood
    purpose: Healing
    range: near
    targets: near allies
    heals: 1d6
    peril: 2
    text: Heal yourself and every near ally. Anyone still below half their hit points heals {{ spell.amount }} more.
    amount: 3
    effects: [{when: affecting, if: 2 * target.hit_points < target.full, add: {then: 'heal(target, x)'}}]
    examples: Friend bleeds 1; Hero uses => to 7

  - name: Iron Skin
    purpose: Strong buff
    range: melee
    targets: self or ally
    duration: for this fight or the next
    peril: 1
    text: The target has +{{ spell.amount }} Armor and cannot burn. It sinks in water, and cannot hide.
    amount: 4
    leaves:
      lasts: fight
      effects:
        - {when: attacked, if: event.defence == "Armor", add: {against: x}}
        - {when: afflicted, if: 'gives(event, "burning") or gives(event, "hidden")', set: {stopped: true}}
    examples: Hero uses; Foe attacks Hero => against 16

  - name: Quicken
    purpose: Strong buff
    range: near
    targets: self or ally
    during: a fight
    peril: 2
    text: The target has two actions in each of its next {{ spell.amount }} turns. Then it is dazed.
    amount: 3
    leaves:
      lasts: fight
      effects:
        - {when: starting_turn, if: x > 0, add: {then: 'happen("actions", me, 1) + renew(me, status, x - 1)'}}
        - {when: ending_turn, if: x == 0, add: {then: 'remove(me, [status]) + inflict(me, "dazed")'}}
    examples:
      - Hero uses Friend; Friend starts => Friend gains 1 action
      - Hero uses Friend; Friend starts; Friend starts; Friend starts; Friend ends => Friend is dazed

  - name: Rubble Servant
    purpose: Minion
    range: near
    duration: until the next Chaos roll
    peril: 2
    text: Loose stones stand up as a [[monster:rubble_servant]]. It obeys you, acts just after you and never checks morale.
    summons: rubble_servant
    examples: Hero uses => Enter Rubble Servant

  - name: Borrowed Bones
    purpose: Minion
    range: melee
    duration: until you rest
    peril: 1
    text: >-
      A corpse gets up and walks ahead of you. It carries {{ spell.amount }} Load, opens doors and springs traps.
      It cannot attack, and any damage destroys it.
    amount: 6
    by_hand: making

  - name: Cinder Lash
    purpose: Attack
    range: far
    attack: Intelligence vs Reflex
    damage: 2d8
    text: The target starts burning. On a miss, it takes half damage and does not burn.
    leaves: burning
    effects:
      - when: missing
        add:
          then: >-
            [one.replace(halves=1) for one in harm(other, attack_bonus(me.abilities, "Intelligence", me.level), card.damage)]
    examples: [Hero uses Foe => Foe is burning, Hero rolls 2; Hero uses Foe => Foe takes 2]

  - name: Grave Chill
    purpose: Attack
    range: near
    targets: foes in a melee
    attack: Intelligence vs Will
    damage: 2d6
    shakes: frightened
    text: >-
      Make this fear attack on every foe in one melee. Each that it hits also loses {{ spell.amount }} hit points, and sees
      exactly where it will be buried.
    amount: 4
    effects: [{when: hitting, add: {then: 'happen("lose", other, x)'}}]
    examples: [Hero uses Foe => Other is frightened, Hero uses Foe => Other loses 4]

  - name: Cobweb
    purpose: Attack
    range: far
    targets: all in a melee
    attack: Intelligence vs Reflex
    text: >-
      Attack everyone else in one melee. Those hit are held. Or string the web across an exit, which
      stops the next creature through for a whole turn.
    leaves: held
    examples: Hero uses Foe => Other is held

  - name: Hush
    purpose: Trick
    range: near
    duration: until you leave the zone
    text: Nothing in your zone makes a sound. Loud acts, very loud acts and bells build no Peril here. Nobody can cast a spell.
    leaves:
      lasts: zone
      effects:
        - {when: seeing_peril, if: 'event.trigger in [triggers["loud"], triggers["very_loud"]] or event.about == "noise"', set: {stopped: true}}
        - {when: seeing_choice, if: event.card in spells, set: {stopped: true}}
    examples: [Hero uses; Friend builds loud => Hush prevents the Peril, Hero uses; Friend plays knit => Hush prevents the choice]

  - name: Chalk Door
    purpose: Trick
    range: melee
    duration: until it is shut
    text: >-
      Draw a door on a wall no thicker than you are tall, and open it. The walls around a core
      will not take the chalk.
    by_hand: making
