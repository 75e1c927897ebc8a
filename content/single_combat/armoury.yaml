armours:
  - name: Unarmoured
    text: Cloth or bare skin. Also any small creature.
  - name: Medium infantry
    id: medium
    text: Leather or quilting, and a helmet. Also a middling or big creature's hide.
  - name: Heavy infantry
    id: heavy
    text: A coat of mail, or of horn scales.
  - name: Extra-heavy infantry
    id: extra_heavy
    needs_shield: false
    text: More complete metal armour, which covers the limbs and face as well.
  - name: Cavalry
    text: Anyone on a horse or in a chariot, whatever they wear, for the horse is the easier mark.
  - name: Elephant
    needs_shield: false
    text: The beast and its crew together. Also giants, and anything else as tall and thick-skinned.
  - name: Dragon scale
    needs_shield: false
    text: Plates that turn a sword's edge. Also anything made of stone or bronze.

weapons:
  - name: Bow
    use: missiles
    two_handed: true
    ignores: [cover]
    text: Drops its arrows over walls. Murder on bare flesh, and little use against mail.
  - name: Crossbow
    use: missiles
    two_handed: true
    ignores: [wounded, disordered]
    text: Spanned beforehand, it shoots as hard in shaking hands as in steady ones.
  - name: Sling
    use: missiles
    text: Stuns through a helmet, and leaves an arm free for the shield.
  - name: Javelin
    use: missiles
    beats_shields: true
    text: Goes through a shield or drags it down. The missile for horses and great beasts.
  - name: Dragonfire
    use: missiles
    beats_shields: true
    ignores: [cover]
    only_for: [dragon_scale]
    text: One breath, which pours round shields and corners. Horses and elephants cannot abide it.

  - name: Other infantry weapons
    id: other_infantry
    use: hand to hand
    text: Sword, mace, hand axe or short spear. Use this row for any weapon that has no other.
  - name: Long spear
    use: hand to hand
    opening: 2
    text: Stops a horse dead. Once the enemy is past the point it is only a pole.
  - name: Great axe
    use: hand to hand
    two_handed: true
    text: Or a greatsword, or a halberd. It opens any armour, and leaves you open too.
  - name: Flail
    use: hand to hand
    beats_shields: true
    text: Swings over a shield's rim. It barely bruises anything bigger than a horse.
  - name: Dagger
    use: hand to hand
    opening: -1
    ignores: [disordered, uphill]
    text: Hard to bring to bear, but it needs no footing, and it finds the slit in a visor.
  - name: Lance
    use: hand to hand
    opening: 3
    only_for: [cavalry]
    text: Everything is staked on the charge. After that you fight with the stump.
  - name: Elephant or chariot horse
    use: hand to hand
    opening: 1
    ignores: [uphill]
    only_for: [elephant, cavalry]
    text: The animals are the weapon. They trample men on foot and scatter riders.
  - name: Fangs and claws
    use: hand to hand
    ignores: [wounded]
    text: For creatures only. A hurt beast bites as hard as a whole one, but teeth skid on plate.
