weapons:
  - name: Cudgel
    blunt: true
    worth: 0
    injuries: [ringing_skull, cracked_ribs, mangled_hand, broken_jaw]
    amount: 1
    text: A foe that it grazes also discards {{ plural(weapon.amount, "spade") }}. Anyone with no other hand weapon to use finds one.
    effects:
      - {when: has_struck, if: grazed, add: {spades: weapon.amount}}

  - name: Mace
    blunt: true
    heft: 2
    worth: 9
    injuries: [ringing_skull, gashed_brow, cracked_ribs, mangled_hand, broken_jaw, ruined_knee]
    text: A foe in plate who is grazed by it falls prone.
    effects:
      - when: has_struck
        if: grazed and victim.character.armour == armours["plate"]
        set: {felled: true}

  - name: Dagger
    heft: -1
    worth: 7
    injuries: [gashed_brow, opened_arm, gouged_eye, pierced_lung, slit_throat]
    text: A prone foe has no armour against it.
    effects:
      - {when: striking, if: victim.prone, set: {armour: 0}}

  - name: Sword
    worth: 27
    injuries:
      - gashed_brow
      - mangled_hand
      - opened_arm
      - skewered_thigh
      - gouged_eye
      - cloven_shoulder
      - pierced_lung
      - slit_throat
      - run_through
    text: The only weapon with which a duel may be fought.
    effects:
      - {when: trying, if: deed == "duel" and weapon in target.character.weapons, set: {fit: true}}

  - name: Great Axe
    heft: 2
    two_handed: true
    worth: 27
    injuries:
      - ringing_skull
      - cracked_ribs
      - mangled_hand
      - opened_arm
      - broken_jaw
      - ruined_knee
      - cloven_shoulder
      - slit_throat
    text: When it penetrates, it splits the foe's shield for the rest of the quest.
    effects:
      - {when: has_struck, if: dealt.penetrated, set: {shield: false}}

  - name: Spear
    heft: 1
    worth: 25
    injuries: [gashed_brow, opened_arm, skewered_thigh, gouged_eye, pierced_lung, run_through]
    text: When you are charged, you gain the Prowess for the charge and your foe does not.
    effects:
      - {when: fighting, if: foe.charged, set: {charge: true}}
      - {when: fought, if: model.charged, set: {charge: false}}

  - name: Lance
    heft: 3
    worth: 14
    injuries:
      - ringing_skull
      - cracked_ribs
      - skewered_thigh
      - gouged_eye
      - cloven_shoulder
      - pierced_lung
      - run_through
    amount: 2
    text: Used only from the saddle, in a joust or as you charge. A charge with it adds {{ weapon.amount }} more Prowess.
    effects:
      - {when: fighting, if: charge, add: {prowess: weapon.amount}}
      - {when: trying, if: deed == "wield", set: {fit: model.mounted and model.charged}}
      - when: trying
        if: deed == "joust" and weapon in target.character.weapons
        set: {fit: model.mounted and target.mounted}

  - name: Bow
    missile: {strength: 4, range: 24}
    two_handed: true
    worth: 5
    injuries: [gashed_brow, opened_arm, skewered_thigh, gouged_eye, pierced_lung, slit_throat]
    text: May be shot over friends, who do not block your sight.
    effects:
      - {when: looking, set: {blocked: false}}

  - name: Crossbow
    missile: {strength: 7, range: 18}
    two_handed: true
    worth: 9
    injuries: [mangled_hand, skewered_thigh, ruined_knee, gouged_eye, pierced_lung, run_through]
    text: Cannot be shot in a turn in which you moved.
    effects:
      - {when: trying, if: deed == "shoot" and model.moved, set: {result: false}}

  - name: Sling
    missile: {strength: 3, range: 12}
    blunt: true
    worth: 2
    injuries: [ringing_skull, gashed_brow, mangled_hand, broken_jaw, gouged_eye]
    text: May be shot even in a turn in which you ran.
    effects:
      - {when: trying, if: deed == "shoot", set: {winded: false}}

armours:
  - name: Cloth
    protection: 0
    worth: 0
    text: A habit, a gown or a shroud.

  - name: Gambeson
    protection: 2
    worth: 4
    text: Quilted linen or boiled hide.

  - name: Mail
    protection: 3
    iron: true
    worth: 7
    text: A coat of rings.

  - name: Plate
    protection: 4
    iron: true
    worth: 10
    penalties: [speed -1]
    text: A full harness.
