warbands:
  - id: hollow_hill
    name: The Riding of the Hollow Hill
    text: >-
      A miller promised the prince whatever stood behind the mill, and the prince has come to
      collect. The riding is swift and lucky. Lead foes astray and never stand to be hit.
    members: [prince_gwyllion, the_lady_of_sloes, thistle_jack, tam_the_tithe]

characters:
  - name: Prince Gwyllion
    image: art/arms/prince_gwyllion.svg
    calling: elfin
    role: knight
    profile: {speed: 6, accuracy: 2, prowess: 7, strength: 6, toughness: 5, wits: 6, education: 4, charm: 5}
    weapons: [lance, sword]
    armour: mail
    shield: true
    mounted: true
    abilities: [ride_through, riposte]
    spells: [false_lantern]
    flavour: His horse leaves the dew unbroken.

  - name: The Lady of Sloes
    image: art/arms/the_lady_of_sloes.svg
    calling: elfin
    profile: {speed: 5, accuracy: 2, prowess: 3, strength: 3, toughness: 5, wits: 6, education: 7, charm: 6}
    weapons: [dagger]
    armour: mail
    spells: [elf_shot, wall_of_briars, fern_seed, sleep_under_the_hill]
    flavour: Sweeter after the first frost, but not much.

  - name: Thistle Jack
    image: art/arms/thistle_jack.svg
    calling: elfin
    profile: {speed: 6, accuracy: 7, prowess: 5, strength: 4, toughness: 5, wits: 5, education: 2, charm: 3}
    weapons: [bow, mace]
    armour: mail
    abilities: [hit_and_run, woodwise]
    flavour: Taken from a cradle, and glad of it.

  - name: Tam the Tithe
    image: art/arms/tam_the_tithe.svg
    calling: elfin
    profile: {speed: 6, accuracy: 2, prowess: 6, strength: 5, toughness: 5, wits: 5, education: 1, charm: 2}
    weapons: [great_axe]
    armour: mail
    abilities: [shield_bearer]
    flavour: Due to be paid to somebody at Hallowe'en.
