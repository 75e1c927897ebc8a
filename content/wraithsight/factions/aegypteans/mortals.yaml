seers:
  - name: Kallias the Lampbearer
    faction: aegypteans
    grade: acolyte
    points: 30
    speed: 5
    sight: 18
    skill: 5
    guard: 11
    willpower: 5
    armour: [13/6]
    weapons: [wraithblade]
    abilities:
      - name: In the Ranks
        text: He counts as a wraith for Phalanx, both giving the bonus and gaining it.
    flavour: He asks nothing that he will not stand beside.

  - name: Nefret of the Two Suns
    faction: aegypteans
    grade: priest
    points: 45
    speed: 5
    sight: 18
    skill: 6
    guard: 11
    willpower: 7
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Dawn and Dusk
        text: >-
          At the end of your turn you may change the Phalanx call for one wraith that she sees.
    flavour: Her shadow points both ways.

  - name: Itzcoatl the Sun-Fed
    faction: aegypteans
    grade: high_seer
    points: 60
    speed: 5
    sight: 18
    skill: 7
    guard: 11
    willpower: 7
    resilience: 2
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Heart's Due
        cost: 2
        text: Gain 2 magic points.
      - name: Wide Court
        text: Wraiths within 6″ of him count him as one friend for Phalanx.
    flavour: The dawn is a debt, and he pays it.

warlocks:
  - name: Embalmer
    faction: aegypteans
    points: 16
    speed: 5
    sight: 14
    skill: 4
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [weighing_of_the_heart]
    abilities:
      - name: Canopic Jar
        text: Once a round, when a friendly wraith within 6″ is destroyed, gain a magic point.
    flavour: Everything is kept.

  - name: Sibyl
    faction: aegypteans
    points: 18
    speed: 5
    sight: 20
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [chill_touch]
    spells: [close_ranks, smoking_mirror]
    abilities:
      - name: Foretold
        cost: 1
        text: When an enemy hits a friend within 6″, it must reroll that hit. Once an attack.
    flavour: She flinched a moment ago.

support_units:
  - name: Temple Guard
    faction: aegypteans
    points: 11
    speed: 5
    sight: 16
    skill: 4
    guard: 10
    essence: 4
    armour: [11/3]
    weapons: [rifles, knives]
    abilities:
      - name: Consecrated
        text: Your wraiths count them as one friend for Phalanx.
    flavour: Bronze helmets and modern rifles.

  - name: Eagle Runners
    faction: aegypteans
    points: 9
    speed: 7
    sight: 16
    skill: 4
    guard: 11
    essence: 3
    armour: [8/2]
    weapons: [harpoons, knives]
    abilities:
      - name: Cast and Run
        text: After they attack, they may move 3″ if they are not engaged.
    flavour: A spear-thrower doubles the arm.
