classes:
  - name: Dwarf
    text: Your people cut half of these tunnels, and take it personally when one of them turns bad.
    hit_points: 14
    favours: Strength, Wisdom
    feature: >-
      No foe can push you or knock you prone. You always know your depth, and which way is out.
    theme: {primary: "#70492a"}
    effects:
      - {when: pushed, if: 'opposed(me, other)', set: {stopped: true}}
      - {when: afflicted, if: 'gives(event, "prone") and opposed(me, other)', set: {stopped: true}}
    examples: Foe pushes Hero => Dwarf prevents the push

talents:
  - name: Kneecapper
    class: dwarf
    role: Guard
    range: melee
    attack: Strength vs Reflex
    damage: 1d4
    text: The target is dazed.
    leaves: dazed
    examples: Hero uses Foe => Foe is dazed
    focus:
      name: Timber
      text: If it is large, it also falls prone.
      effects: [{when: hitting, if: 'larger(other, me)', add: {then: 'inflict(other, "prone")'}}]
      examples: Foe becomes large; Hero uses Foe => Foe is prone

  - name: Stone Stare
    class: dwarf
    role: Guard
    range: near
    attack: Wisdom vs Will
    damage: 1d4
    text: The target cannot join or leave a melee for a round.
    leaves:
      effects: [{when: choosing, if: event.about == "move", set: {stopped: true}}]
    examples: Hero uses Foe; Foe plays step_out => Stone Stare prevents
    focus:
      name: Not a Sound
      text: Nor do its powers build any Peril.
      leaves:
        effects: [{when: seeing_peril, if: event.by == me.name, set: {stopped: true}}]
      examples: Hero uses Foe; Foe builds loud => Not a Sound prevents the Peril

  - name: Deep Brew
    class: dwarf
    role: Assist
    range: melee
    heals: 1d8
    peril: 1
    text: The ally has +{{ talent.amount }} Fortitude for the rest of this fight, or for the next one.
    amount: 2
    leaves:
      lasts: fight
      effects: [{when: attacked, if: event.defence == "Fortitude", add: {against: x}}]
    examples: Hero uses Friend; Hero takes 30; Foe plays shield_bash => against 14
    focus:
      name: The Good Barrel
      text: They cannot be weakened or frightened in that fight.
      leaves:
        lasts: fight
        effects: [{when: afflicted, if: 'gives(event, "weakened") or gives(event, "frightened")', set: {stopped: true}}]
      examples: Hero uses Friend; Friend is weakened => The Good Barrel prevents

  - name: Hammer Out the Dents
    class: dwarf
    role: Assist
    range: melee
    heals: 1d4
    peril: 1
    text: The ally has +{{ talent.amount }} Armor until an attack on their Armor hits.
    amount: 4
    leaves:
      lasts: delve
      effects:
        - {when: attacked, if: event.defence == "Armor", add: {against: x}}
        - {when: struck, if: event.defence == "Armor", add: {then: 'remove(me, [status])'}}
    examples: Hero uses Friend; Foe attacks Friend => against 16
    focus:
      name: Double Rivets
      text: That hit deals half damage.
      leaves:
        lasts: delve
        once: true
        effects: [{when: struck, if: event.defence == "Armor", add: {halves: 1}}]
      examples: Hero uses Friend; Foe rolls 18; Foe attacks Friend => Friend takes 2

  - name: Grudge
    class: dwarf
    role: Strike
    range: melee
    weapon: melee
    attack: Strength vs Armor
    text: Add {{ talent.amount }} damage if the target has hurt you.
    amount: 3
    effects: [{when: hitting, if: other.name in me.hurt_by, add: {amount: x}}]
    examples: Foe attacks Hero; Hero uses Foe => Foe takes 8
    focus:
      name: The Long List
      text: It is enough that one of its kind has hurt any ally on this delve.
      effects:
        - when: hitting
          if: other.name not in me.hurt_by and any(name.startswith(other.sort) for one in party(delve) for name in one.hurt_by)
          add: {amount: 'talents["grudge"].amount'}
      examples: Foe attacks Friend; Hero uses Other => Other takes 8

  - name: Bring Down the Roof
    class: dwarf
    role: Strike
    range: near
    targets: all in a melee
    attack: Wisdom vs Reflex
    damage: 1d10
    peril: 2
    once: zone
    text: Once in each zone, strike the right pillar and attack everyone else in one melee, friend or foe.
    examples: Hero uses Foe => Friend takes 5
    focus:
      name: Cave-In
      text: The rubble may also block one exit. Clearing it is lingering.
      by_hand: making

  - name: Anvil Stance
    class: dwarf
    role: Strike
    range: melee
    weapon: melee
    takes: whole turn
    attack: Strength vs Armor
    text: Give up your Move. For a round, all damage to you is cut by {{ talent.amount }}.
    amount: 2
    leaves:
      to: user
      effects: [{when: hurt, add: {amount: -x}}]
    examples: Hero uses Foe; Foe attacks Hero => Hero takes 3
    focus:
      name: Broad Back
      text: Damage to allies in your melee is cut too.
      leaves:
        to: user
        effects:
          - {when: seeing_harm, if: 'allied(me, target) and together(me, target)', add: {amount: '-talents["anvil_stance"].amount'}}
      examples: Hero uses Foe; Foe attacks Friend => Friend takes 3

  - name: Stonecunning
    class: dwarf
    role: Knack
    text: On entering a zone, you learn whether it has a trap or a secret exit, though not where.
    by_hand: story
    focus: {name: Mason's Eye, text: You learn where., by_hand: story}

  - name: Too Stubborn
    class: dwarf
    role: Knack
    text: Once between rests, when you would go down, stay up with {{ talent.amount }} hit point.
    once: rest
    amount: 1
    effects: [{when: falling, set: {stopped: true, then: 'heal(me, x)'}}]
    examples: Hero takes 30 => Hero heals 1
    focus:
      name: And Another Thing
      text: Then make a weapon attack on a foe in your melee.
      effects:
        - {when: healed, if: event.source == "Too Stubborn", add: {then: 'attack_on(me, foes(delve, me, beside=True)[:1])'}}
      examples: Hero takes 30 => Hero attacks Foe
