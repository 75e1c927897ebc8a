spells:
  - name: Weird
    purpose: Healing
    cantrip: true
    range: melee
    text: >-
      Turn a flask of water into a potion that tastes of somewhere else. If the party shares it at
      a rest, everyone rolls {{ rest_dice(weird=True) }} instead of {{ rest_dice() }}. Casting it
      builds no Peril. You may also change the colour, smell or warmth of anything that you hold.

  - name: Knit
    purpose: Healing
    range: near
    heals: 3d10
    peril: 1
    text: Flesh closes with a sound like needles. The target also ends one condition.

  - name: Common Blood
    purpose: Healing
    range: near
    heals: 1d6
    peril: 2
    text: >-
      Heal every near ally. Then those who are willing may pool their hit points and share them
      out again, none above their maximum.

  - name: Iron Skin
    purpose: Strong buff
    range: melee
    duration: this fight, or the next
    peril: 1
    text: The target has +4 Armor and cannot burn. It sinks in water, and cannot hide.

  - name: Quicken
    purpose: Strong buff
    range: near
    duration: three of its turns
    peril: 2
    text: The target has two actions each turn. When the spell ends, it is dazed.

  - name: Rubble Servant
    purpose: Minion
    range: near
    duration: until the next Chaos roll
    peril: 2
    text: >-
      Loose stones stand up as a [[monster:rubble_servant]]. It obeys you, acts just after you and
      never checks morale.

  - name: Borrowed Bones
    purpose: Minion
    range: melee
    duration: until you rest
    peril: 1
    text: >-
      A corpse gets up and walks ahead of you. It carries 6 Load, opens doors and springs traps.
      It cannot attack, and any damage destroys it.

  - name: Cinder Lash
    purpose: Attack
    range: far
    attack: Intelligence vs Reflex
    damage: 2d8
    text: The target starts burning. On a miss, it takes half damage and does not burn.

  - name: Grave Chill
    purpose: Attack
    range: near
    attack: Intelligence vs Will
    damage: 2d6
    text: >-
      Make this fear attack on every foe in one melee. Each sees, for a moment, exactly where it
      will be buried.

  - name: Cobweb
    purpose: Attack
    range: far
    attack: Intelligence vs Reflex
    text: >-
      Attack everyone in one melee. Those hit are held. Or string the web across an exit, which
      stops the next creature through for a whole turn.

  - name: Hush
    purpose: Trick
    range: near
    duration: until you leave the zone
    text: >-
      Nothing in your zone makes a sound. Loud and very loud acts build no Peril here, nor do
      powers that need a voice or a bell. Nobody can cast a spell.

  - name: Chalk Door
    purpose: Trick
    range: melee
    duration: until it is shut
    text: >-
      Draw a door on a wall no thicker than you are tall, and open it. The walls around a core
      will not take the chalk.
