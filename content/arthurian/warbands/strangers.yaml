characters:
  - name: Sir Baudwin the Penitent
    image: art/arms/sir_baudwin_the_penitent.svg
    tags: [stranger]
    calling: hermit
    role: knight
    profile: {speed: 4, accuracy: 3, prowess: 8, strength: 5, toughness: 6, wits: 6, education: 6, charm: 4}
    weapons: [mace]
    armour: gambeson
    shield: true
    abilities: [hold_the_gate, leechcraft]
    flavour: He keeps bees, and will not say whom he killed.

  - name: Perrin of the Marches
    image: art/arms/perrin_of_the_marches.svg
    tags: [stranger]
    calling: lover
    profile: {speed: 5, accuracy: 3, prowess: 5, strength: 5, toughness: 4, wits: 3, education: 4, charm: 7}
    weapons: [sword]
    armour: gambeson
    abilities: [battle_fury]
    flavour: Has written forty poems, all the same one.

  - name: Isaut of Lyonesse
    image: art/arms/isaut_of_lyonesse.svg
    tags: [stranger]
    calling: lover
    profile: {speed: 5, accuracy: 3, prowess: 5, strength: 4, toughness: 4, wits: 4, education: 4, charm: 6}
    weapons: [sword]
    armour: gambeson
    abilities: [riposte]
    flavour: Has read all forty, and knows whom they are about.
