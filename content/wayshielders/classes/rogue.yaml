classes:
  - name: Rogue
    text: The dungeon cannot mind what it does not notice. You go first, and you go quietly.
    hit_points: 12
    favours: Dexterity
    feature: >-
      You have an edge on saves against traps. Once a turn, deal 2 extra damage with a Strike or a
      weapon attack that has an edge.
    theme: {primary: "#35505f"}

talents:
  - name: Pinning Shot
    class: rogue
    role: Guard
    range: far
    attack: Dexterity vs Reflex
    damage: 1d4
    text: With a ranged weapon, nail a sleeve or a tail to the floor. The target is held.
    focus: A flying target also falls prone.

  - name: Pocket Sand
    class: rogue
    role: Guard
    range: melee
    attack: Dexterity vs Fortitude
    damage: 1d4
    text: The target is blinded for a round.
    focus: You may then leave the melee, with no parting blow.

  - name: Covering Fire
    class: rogue
    role: Assist
    range: far
    heals: 1d4
    peril: 1
    text: >-
      The ally catches their breath while you shoot. For a round they have +2 Armor and draw no
      parting blows.
    focus: The first foe to attack them in that round takes 3 damage.

  - name: Nip of Something
    class: rogue
    role: Assist
    range: melee
    heals: 1d6
    peril: 1
    text: The ally stops being frightened, and has an edge on their next roll of a d20.
    focus: >-
      There is a nip left for you: you heal as much.

  - name: Long Shot
    class: rogue
    role: Strike
    range: far
    attack: Dexterity vs Armor
    text: Give up your Move to aim a ranged weapon. The attack has an edge.
    focus: If two of the d20s would hit, roll an extra damage die.

  - name: Backstab
    class: rogue
    role: Strike
    range: melee
    attack: Dexterity vs Armor
    text: The target must share its melee with an ally of yours. On a hit it is also dazed.
    focus: If you were hidden, your damage die shows its highest face.

  - name: Hamstring
    class: rogue
    role: Strike
    range: melee
    attack: Dexterity vs Reflex
    text: For the rest of the fight, the target takes 3 damage whenever it uses a Move.
    focus: It also has −2 Reflex.

  - name: Light Fingers
    class: rogue
    role: Knack
    text: Once in each zone, pick a lock or disarm a trap without lingering.
    focus: You may reset a trap so that only monsters spring it.

  - name: Slip Away
    class: rogue
    role: Knack
    text: You may hide as a Move instead of an action.
    focus: You stay hidden after an attack that misses.
