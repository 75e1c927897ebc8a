warbands:
  - id: drowned_keel
    name: The Crew of the Drowned Keel
    text: >-
      They sank within sight of the plunder, and nobody has dared to tell them. Come on foot
      through walls and thickets, fight two to one, and let the skald keep their spades up.
    members: [hrolf_weed_beard, the_skald, gudrun_gull_picked, the_bailer]

characters:
  - id: hrolf_weed_beard
    name: Hrolf Weed-Beard
    image: art/arms/hrolf_weed_beard.svg
    calling: ghost
    role: knight
    profile: {speed: 5, accuracy: 3, prowess: 7, strength: 6, toughness: 6, wits: 5, education: 2, charm: 6}
    weapons: [great_axe]
    armour: mail
    abilities: [battle_fury, hold_the_gate]
    flavour: Knighted by a king he was holding under.

  - name: The Skald
    image: art/arms/the_skald.svg
    calling: ghost
    profile: {speed: 6, accuracy: 3, prowess: 5, strength: 4, toughness: 4, wits: 5, education: 6, charm: 7}
    weapons: [sword]
    armour: mail
    shield: true
    abilities: [rallying_cry]
    spells: [call_the_rain, the_washer_at_the_ford]
    flavour: Every verse ends in bubbles.

  - name: Gudrun Gull-Picked
    image: art/arms/gudrun_gull_picked.svg
    calling: ghost
    profile: {speed: 5, accuracy: 3, prowess: 6, strength: 5, toughness: 5, wits: 4, education: 2, charm: 2}
    weapons: [spear]
    armour: mail
    shield: true
    abilities: [shield_bearer]
    flavour: First over the side, then as now.

  - name: The Bailer
    image: art/arms/the_bailer.svg
    calling: ghost
    profile: {speed: 6, accuracy: 5, prowess: 4, strength: 5, toughness: 5, wits: 5, education: 1, charm: 2}
    weapons: [sling, mace]
    armour: mail
    abilities: [hit_and_run]
    flavour: The others have not forgiven him.
