weapons:
  - name: Cudgel
    blunt: true
    worth: 0
    injuries: [ringing_skull, cracked_ribs, mangled_hand, broken_jaw]
    text: A foe that it grazes also discards a spade. Anyone with no other hand weapon to use finds one.

  - name: Mace
    blunt: true
    heft: 2
    worth: 3
    injuries: [ringing_skull, gashed_brow, cracked_ribs, mangled_hand, broken_jaw, ruined_knee]
    text: A foe in plate who is grazed by it falls prone.

  - name: Dagger
    heft: -1
    worth: 1
    injuries: [gashed_brow, opened_arm, gouged_eye, pierced_lung, slit_throat]
    text: A prone foe has no armour against it.

  - name: Sword
    worth: 4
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

  - name: Great Axe
    heft: 2
    two_handed: true
    worth: 4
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

  - name: Spear
    heft: 1
    worth: 2
    injuries: [gashed_brow, opened_arm, skewered_thigh, gouged_eye, pierced_lung, run_through]
    text: When you are charged, you gain the Prowess for the charge and your foe does not.

  - name: Lance
    heft: 3
    worth: 3
    injuries:
      - ringing_skull
      - cracked_ribs
      - skewered_thigh
      - gouged_eye
      - cloven_shoulder
      - pierced_lung
      - run_through
    text: Used only from the saddle, in a joust or in the turn that you charge.

  - name: Bow
    missile: {strength: 4, range: 24}
    two_handed: true
    worth: 3
    injuries: [gashed_brow, opened_arm, skewered_thigh, gouged_eye, pierced_lung, slit_throat]
    text: May be shot over friends, who do not block your sight.

  - name: Crossbow
    missile: {strength: 7, range: 18}
    two_handed: true
    worth: 4
    injuries: [mangled_hand, skewered_thigh, ruined_knee, gouged_eye, pierced_lung, run_through]
    text: Cannot be shot in a turn in which you moved.

  - name: Sling
    missile: {strength: 3, range: 12}
    blunt: true
    worth: 1
    injuries: [ringing_skull, gashed_brow, mangled_hand, broken_jaw, gouged_eye]
    text: May be shot even in a turn in which you ran.

armours:
  - name: Cloth
    protection: 0
    worth: 0
    text: A habit, a gown or a shroud.

  - name: Gambeson
    protection: 2
    worth: 3
    text: Quilted linen or boiled hide.

  - name: Mail
    protection: 3
    iron: true
    worth: 5
    text: A coat of rings.

  - name: Plate
    protection: 4
    iron: true
    worth: 6
    penalties: [speed -1]
    text: A full harness.
