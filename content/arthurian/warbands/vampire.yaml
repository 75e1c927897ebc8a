warbands:
  - id: castle_dolorous
    name: The Household of Castle Dolorous
    text: >-
      The larder is bare and Sir Malgrin has gone to find company. He mends by wounding, so he
      wants to be fighting. Keep the thralls close to him, and let the fowler shoot whoever hangs back.
    members: [sir_malgrin, dame_ysolt_the_elder, the_porter, the_fowler]

characters:
  - name: Sir Malgrin
    image: art/arms/sir_malgrin.svg
    calling: vampire
    role: knight
    profile: {speed: 5, accuracy: 3, prowess: 7, strength: 7, toughness: 5, wits: 5, education: 4, charm: 6}
    weapons: [lance, sword]
    armour: plate
    mounted: true
    abilities: [battle_fury, iron_seat]
    flavour: His harness was black before it rusted red.

  - name: Dame Ysolt the Elder
    image: art/arms/dame_ysolt_the_elder.svg
    calling: vampire
    profile: {speed: 5, accuracy: 3, prowess: 5, strength: 4, toughness: 5, wits: 6, education: 7, charm: 6}
    weapons: [dagger]
    armour: gambeson
    spells: [false_lantern, the_washer_at_the_ford]
    flavour: His mother. She does not look it.

  - name: The Porter
    image: art/arms/the_porter.svg
    calling: thrall
    profile: {speed: 5, accuracy: 1, prowess: 6, strength: 5, toughness: 5, wits: 2, education: 1, charm: 1}
    weapons: [mace]
    armour: mail
    shield: true
    abilities: [hold_the_gate]
    flavour: He still tries to take your cloak.

  - name: The Fowler
    image: art/arms/the_fowler.svg
    calling: thrall
    profile: {speed: 5, accuracy: 6, prowess: 3, strength: 4, toughness: 5, wits: 3, education: 1, charm: 1}
    weapons: [crossbow, dagger]
    armour: mail
    abilities: [patient_eye]
    flavour: No breath to spoil the aim.
