classes:
  - name: Mage
    text: >-
      Every spell is a small hole in the world. You have learned to make them larger, and are still
      learning to close them.
    hit_points: 10
    favours: Intelligence
    meter: breach
    feature: >-
      You know {{ spells_known(0, class_) }} extra spells. You may cast a spent spell again by
      adding 1d4 to your **Breach**, which starts at {{ meters["breach"].start }}. When Breach
      reaches {{ meters["breach"].limit }} or more, add {{ meters["breach"].trigger.peril }} Peril
      and start it again.
    theme: {primary: "#4b3585"}

talents:
  - name: Force Dart
    class: mage
    role: Guard
    range: far
    attack: Intelligence vs Reflex
    damage: 1d4
    text: Push the target out of its melee, or into another in its zone. There is no parting blow.
    focus: Add 1 Breach to throw a second dart at another foe.

  - name: Rime
    class: mage
    role: Guard
    range: near
    attack: Intelligence vs Fortitude
    damage: 1d4
    text: >-
      Frost locks the target's joints: it is held.
    focus: While it is held, attacks on its Armor have +2 to hit.

  - name: Borrowed Hour
    class: mage
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: The ally's wounds are an hour older. They may take a Move at once.
    focus: Add 2 Breach to give them an action instead.

  - name: Sigil of Warding
    class: mage
    role: Assist
    range: melee
    heals: 1d6
    peril: 1
    text: The next damage that the ally takes on this delve is cut by your Intelligence.
    focus: Whoever dealt it takes the damage that was cut.

  - name: Rift Lance
    class: mage
    role: Strike
    range: far
    attack: Intelligence vs Armor
    damage: 1d8
    text: Add your Breach to the damage. Then add 2 Breach, hit or miss.
    focus: It needs no line of sight, and passes through one wall or door.

  - name: Unravel
    class: mage
    role: Strike
    range: near
    attack: Intelligence vs Will
    damage: 1d6
    text: The target cannot use one of its powers, your choice, for a round. Add 1 Breach.
    focus: It loses the power until it saves.

  - name: Step Between
    class: mage
    role: Knack
    text: >-
      As a Move, add 1 Breach and appear anywhere that you can see within far range. There is no
      parting blow.
    focus: Add 1 more to bring an ally from your melee.

  - name: Ground the Charge
    class: mage
    role: Knack
    text: Once a turn, lose up to 3 hit points to lower your Breach by as much.
    focus: A willing ally in your melee may lose them for you.

  - name: Read the Weave
    class: mage
    role: Knack
    text: Touch a thing and add 1 Breach to learn what magic is in it and what sets it off.
    focus: Add 2 more to put that magic to sleep until the next Chaos roll.
