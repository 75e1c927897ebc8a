warbands:
  - id: white_hart
    name: The Company of the White Hart
    text: >-
      Sir Aldemar saw the hart at his own wedding, and left by the window. Send him in with the
      lance, keep Wat at his stirrup, and keep Sister Eluned close enough to sew them both up.
    members: [sir_aldemar, wat_the_squire, black_annot, sister_eluned]

characters:
  - name: Sir Aldemar
    image: art/arms/sir_aldemar.svg
    calling: questing
    role: knight
    profile: {speed: 5, accuracy: 3, prowess: 7, strength: 5, toughness: 5, wits: 5, education: 3, charm: 6}
    weapons: [lance, sword]
    armour: plate
    shield: true
    mounted: true
    abilities: [thunderous_charge]
    flavour: Seven years behind the hart, and gaining.

  - name: Wat the Squire
    image: art/arms/wat_the_squire.svg
    calling: questing
    profile: {speed: 5, accuracy: 3, prowess: 6, strength: 7, toughness: 4, wits: 4, education: 2, charm: 4}
    weapons: [spear]
    armour: mail
    shield: true
    abilities: [shield_bearer]
    flavour: Promised his spurs at every Pentecost.

  - name: Black Annot
    image: art/arms/black_annot.svg
    calling: questing
    profile: {speed: 6, accuracy: 7, prowess: 4, strength: 4, toughness: 5, wits: 6, education: 1, charm: 3}
    weapons: [bow, mace]
    armour: mail
    abilities: [woodwise]
    flavour: She means to eat it.

  - name: Sister Eluned
    image: art/arms/sister_eluned.svg
    calling: questing
    profile: {speed: 4, accuracy: 3, prowess: 2, strength: 3, toughness: 5, wits: 5, education: 7, charm: 5}
    weapons: [sling, mace]
    armour: gambeson
    shield: true
    abilities: [leechcraft]
    spells: [grail_dew, call_the_rain]
    flavour: Sent by the bride, to see that he comes back.
