creatures:
  - name: Ix
    text: >-
      A knot of elbows the colour of wet slate, as big as a dog for each Hit Die that the
      spell gives it. It climbs as fast as it walks, pinches for 1d6 damage, and acts straight
      after its summoner. When its one order is done, it watches.

  - name: Demon
    hit_dice: 1d6+8
    text: >-
      Each enchanter has one, and always the same one. In your body it has your dice and your
      spells, and takes care of its lodgings. In its own it attacks twice a round for 1d10
      damage. Roll its nature when it first calls.

  - name: Moonbeast
    hit_dice: 1d4+4
    text: >-
      A pale, eyeless toad as big as a cart, which walks on moonlight as on a floor. Its attack
      deals no damage: the victim saves or is dragged 30' towards the sky. It leaves at dawn.

tables:
  - name: Demon natures
    roll: d4
    row: mishap
    rows:
      - "**Lust and poison.** It courts everyone, and its kiss is venom."
      - "**Rage and fire.** It settles your grudges, and what it strikes burns."
      - "**Gluttony and mutation.** It eats anything, and what it bites mutates."
      - "**Ice and lying knowledge.** Its touch freezes. It knows everything, and tells it wrong."
