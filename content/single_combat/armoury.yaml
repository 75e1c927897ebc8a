armours:
  - name: Unarmoured
    sign: ":unarmoured:"
    cost: 0
    text: Cloth or bare skin. Also any small creature.
  - name: Medium infantry
    id: medium
    sign: ":medium:"
    cost: 5
    text: Leather or quilting, and a helmet. Also a middling or big creature's hide.
  - name: Heavy infantry
    id: heavy
    sign: ":heavy:"
    cost: 8
    text: A coat of mail, or of horn scales.
  - name: Extra-heavy infantry
    id: extra_heavy
    sign: ":extra_heavy:"
    cost: 21
    needs_shield: false
    text: More complete metal armour, which covers the limbs and face as well.
  - name: Cavalry
    sign: ":cavalry:"
    cost: 7
    text: Anyone on a horse or in a chariot, whatever they wear, for the horse is the easier mark.
  - name: Elephant
    sign: ":elephant:"
    cost: 20
    needs_shield: false
    text: The beast and its crew together. Also giants, and anything else as tall and thick-skinned.
  - name: Dragon scale
    sign: ":dragon_scale:"
    cost: 21
    needs_shield: false
    text: Plates that turn a sword's edge. Also anything made of stone or bronze.

keywords:
  - name: Opening
    takes: int
    text: Add {{ x }} to your factor in the first exchange hand to hand.
    effects:
      - {when: attacking, if: opening, add: {charge: x}}
  - name: Two-handed
    text: Your shield does not count while you use this weapon.
    effects:
      - {when: holding, set: {shielded: false}}
  - name: Beats shields
    text: Your target's shield does not count.
    effects:
      - {when: aiming, set: {shielded: false}}

weapons:
  - name: Bow
    image: art/weapons/bow.svg
    cost: 1
    use: missiles
    keywords: [Two-handed]
    ignores: [cover]
    text: Drops its arrows over walls. Murder on bare flesh, and little use against mail.
  - name: Crossbow
    image: art/weapons/crossbow.svg
    cost: 4
    use: missiles
    keywords: [Two-handed]
    ignores: [wounded, disordered]
    text: Spanned beforehand, it shoots as hard in shaking hands as in steady ones.
  - name: Sling
    image: art/weapons/sling.svg
    cost: 1
    use: missiles
    text: Stuns through a helmet, and leaves an arm free for the shield.
  - name: Javelin
    image: art/weapons/javelin.svg
    cost: 2
    use: missiles
    keywords: [Beats shields]
    text: Goes through a shield or drags it down. The missile for horses and great beasts.
  - name: Dragonfire
    image: art/weapons/dragonfire.svg
    cost: 1
    use: missiles
    keywords: [Beats shields]
    ignores: [cover]
    only_for: [dragon_scale]
    text: One breath, which pours round shields and corners.

  - name: Other infantry weapons
    id: other_infantry
    image: art/weapons/other_infantry.svg
    cost: 5
    use: hand to hand
    text: Sword, mace, hand axe or short spear. Use this row for any weapon that has no other.
  - name: Long spear
    image: art/weapons/long_spear.svg
    cost: 5
    use: hand to hand
    keywords: [Opening(2)]
    text: Stops a horse dead. Once the enemy is past the point it is only a pole.
  - name: Great axe
    image: art/weapons/great_axe.svg
    cost: 10
    use: hand to hand
    keywords: [Two-handed]
    text: Or a greatsword, or a halberd. It shears through mail, and leaves you open too.
  - name: Flail
    image: art/weapons/flail.svg
    cost: 6
    use: hand to hand
    keywords: [Beats shields]
    text: Swings over a shield's rim. It barely bruises anything bigger than a horse.
  - name: Dagger
    image: art/weapons/dagger.svg
    cost: 5
    use: hand to hand
    keywords: [Opening(-1)]
    ignores: [disordered, uphill]
    text: Short of reach, but it finds the slit in a visor.
  - name: Lance
    image: art/weapons/lance.svg
    cost: 3
    use: hand to hand
    keywords: [Opening(3)]
    only_for: [cavalry]
    text: Everything is staked on the charge. After that you fight with the stump.
  - name: Elephant or chariot horse
    image: art/weapons/elephant_or_chariot_horse.svg
    cost: 6
    use: hand to hand
    keywords: [Opening(1)]
    ignores: [uphill]
    only_for: [elephant, cavalry]
    text: The animals are the weapon. They trample men on foot and scatter riders.
  - name: Fangs and claws
    image: art/weapons/fangs_and_claws.svg
    cost: 9
    use: hand to hand
    ignores: [wounded]
    creatures_only: true
    text: A hurt beast bites as hard as a whole one, but teeth skid on plate.
