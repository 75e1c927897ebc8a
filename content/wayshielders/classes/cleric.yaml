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
      spend 1 aura to cut it by 2. When the aura reaches {{ meters["aura"].limit }}, add {{
      meters["aura"].trigger.peril }} Peril and start it again. You may spend more than you have
      left; it stops at {{ meters["aura"].limit }}.
    theme: {primary: "#7d5d0c"}

talents:
  - name: Rebuke
    class: cleric
    role: Guard
    range: near
    attack: Wisdom vs Will
    damage: 1d4
    text: The target is weakened.
    focus: If it is undead, it is also frightened.

  - name: Glare
    class: cleric
    role: Guard
    range: melee
    attack: Wisdom vs Fortitude
    damage: 1d4
    text: Your holy sign flashes. The target is blinded for a round.
    focus: Spend 1 aura to use it at near range.

  - name: Lay On Hands
    class: cleric
    role: Assist
    range: melee
    heals: 2d8
    peril: 1
    text: The ally has an edge on their next saving throw, and may make it at once.
    focus: Spend 1 aura to end all their conditions instead.

  - name: Litany
    class: cleric
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: It reaches every ally in one melee. Each has +2 Will for a round.
    focus: The bonus is to all defences.

  - name: Smite
    class: cleric
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: On a hit, spend up to 2 aura. Each point adds your Wisdom to the damage.
    focus: If the target falls, regain 1 aura, up to its starting value.

  - name: Turn the Dead
    class: cleric
    role: Strike
    range: near
    attack: Wisdom vs Will
    damage: 1d6
    text: Spend 2 aura and attack every near undead foe. Those hit are frightened.
    focus: It also works on constructs.

  - name: Sanctuary
    class: cleric
    role: Knack
    text: When you defend, spend 1 aura. For a round, no foe can join your melee.
    focus: Nor can anyone attack into it from outside.

  - name: Vigil
    class: cleric
    role: Knack
    text: You may watch over a rest and regain nothing from it. That rest builds 1 less Peril.
    focus: You regain your spells as well, though no hit points.

  - name: Take the Wound
    class: cleric
    role: Knack
    text: When a near ally would go down, spend 1 aura and take the damage in their place.
    focus: Take only half of it.
