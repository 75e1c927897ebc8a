injuries:
  - name: Ringing Skull
    rank: A
    location: Head
    loss: 1
    bleed: 0
    penalties: [wits -2]
    text: Fall prone.

  - name: Gashed Brow
    rank: 2
    location: Head
    loss: 1
    bleed: 1
    penalties: [accuracy -1]
    text: While you are bleeding, you see nothing that is not near.

  - name: Cracked Ribs
    rank: 3
    location: Chest
    loss: 2
    bleed: 0
    penalties: [toughness -1]
    text: Discard a heart whenever you run.

  - name: Mangled Hand
    rank: 4
    location: Arm
    loss: 2
    bleed: 0
    penalties: [prowess -1]
    text: You cannot use a shield or a two-handed weapon.

  - name: Opened Arm
    rank: 5
    location: Arm
    loss: 2
    bleed: 1
    penalties: [strength -2]
    text: Drop any prize that you carry.

  - name: Broken Jaw
    rank: 6
    location: Head
    loss: 3
    bleed: 0
    penalties: [charm -3]
    text: You cannot cast, hearten, parley or challenge.

  - name: Skewered Thigh
    rank: 7
    location: Leg
    impales: true
    loss: 3
    bleed: 1
    penalties: [speed -2]
    text: You cannot run.

  - name: Ruined Knee
    rank: 8
    location: Leg
    loss: 3
    bleed: 0
    penalties: [speed -3]
    text: Fall prone. You can stand only with a friend touching you.

  - name: Gouged Eye
    rank: 9
    location: Head
    loss: 3
    bleed: 1
    penalties: [accuracy -3, prowess -1]
    text: The test of nerve for this injury is a step harder.

  - name: Cloven Shoulder
    rank: 10
    location: Arm
    loss: 5
    bleed: 2
    penalties: [prowess -2, strength -1]
    text: You cannot shoot or joust.

  - name: Pierced Lung
    rank: J
    location: Chest
    impales: true
    loss: 5
    bleed: 2
    penalties: [speed -1, toughness -2]
    text: In each turn you may move or act, but not both.

  - name: Slit Throat
    rank: Q
    location: Neck
    loss: 6
    bleed: 3
    penalties: [charm -2]
    text: You cannot cast, nor bind your own wounds.

  - name: Run Through
    rank: K
    location: Belly
    impales: true
    loss: 9
    bleed: 2
    penalties: [prowess -2]
    text: Fall prone. Speak your last words now, in case.
