spells:
  - name: Spear of Noon
    faction: aegypteans
    extra: 1
    difficulty: 11
    range: 14
    damage: 6/3
    target: One enemy
    text: Add 1 Firepower for each of your wraiths within 3″ of the origin, up to 3.
    flavour: No shadow to hide in.

  - name: Close Ranks
    faction: aegypteans
    extra: 0
    difficulty: 9
    range: 10
    target: One friendly wraith
    text: >-
      Move the target up to 4″ straight towards another friendly wraith. It must not be engaged.
    flavour: Dress by the right.

  - name: Weighing of the Heart
    faction: aegypteans
    extra: 1
    difficulty: 11
    range: 10
    target: One enemy wraith
    text: >-
      If the target has half its Essence or less left, it takes 2 wounds. Otherwise it is Shaken.
    flavour: The feather has never lost.

  - name: Smoking Mirror
    faction: aegypteans
    extra: 1
    difficulty: 10
    range: 12
    target: One friendly model
    text: Until your next turn, the first gun to hit the target also hits the attacker once.
    flavour: Look closer.

  - name: Plague of Locusts
    faction: aegypteans
    extra: 2
    difficulty: 11
    range: 14
    area: 3
    damage: 4/5
    target: Every enemy in the area
    text: Until your next turn the area is soft terrain.
    flavour: The eighth, and the noisiest.

  - name: Raise Obelisk
    faction: aegypteans
    extra: 2
    difficulty: 10
    range: 10
    target: A point clear of models and nodes
    text: >-
      Place a marker 1″ across. It is solid terrain and counts as one friend for Phalanx until you
      cast this again.
    flavour: Some assembly was required.
