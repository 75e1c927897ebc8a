wraiths:
  - name: Owl-Light
    faction: elves
    rank: 2
    type: scout
    speed: 8
    sight: 32
    skill: 5
    guard: 11
    armour: [8/2]
    weapons: [needle]
    flying: true
    abilities:
      - name: Night Eyes
        text: Soft terrain hides nothing from it, though it still gives cover.
    flavour: A glow with a question in it.

  - name: March Hare
    faction: elves
    rank: 2
    type: hunter
    speed: 10
    sight: 12
    skill: 4
    guard: 12
    armour: [8/2]
    weapons: [chill_touch]
    abilities:
      - name: Jink
        cost: 1
        text: When an enemy misses it, and the attack is over, move it 3″ without breaking away.
    flavour: Already somewhere else.

  - name: Thorn Dancer
    faction: elves
    rank: 3
    type: warrior
    speed: 7
    sight: 14
    skill: 6
    guard: 11
    armour: [9/3]
    weapons: [talons]
    abilities:
      - name: Barbed
        text: An enemy whose die shows 1 or 2 when it rolls to hit her in melee takes a wound.
    flavour: Take her hand.

  - name: White Hart
    faction: elves
    rank: 3
    type: herald
    speed: 9
    sight: 16
    skill: 4
    guard: 11
    armour: [10/2]
    weapons: [spear]
    abilities:
      - name: Lure
        cost: 1
        text: Choose an unengaged enemy wraith within 8″ that sees the Hart, and pull it 3″.
    flavour: Kings have been lost this way.

  - name: Willow Veil
    faction: elves
    rank: 3
    type: shielder
    speed: 5
    sight: 12
    skill: 4
    guard: 9
    resilience: 1
    armour: [10/4]
    weapons: [lashes]
    abilities:
      - name: Trailing Leaves
        text: Friends within 2″ have cover.
    flavour: It weeps, but not for you.

  - name: Moon Archer
    faction: elves
    rank: 4
    type: scout
    speed: 6
    sight: 28
    skill: 7
    guard: 11
    armour: [9/3]
    weapons: [moonbow]
    abilities:
      - name: Between the Boughs
        cost: 1
        text: This activation, models do not block its lines of sight, except Shielders.
    flavour: She draws once a month and does not miss.

  - name: Rowan Warden
    faction: elves
    rank: 4
    type: shielder
    speed: 4
    sight: 14
    skill: 5
    guard: 9
    resilience: 1
    armour: [14/2, 9/3]
    weapons: [fangs]
    abilities:
      - name: Red Berries
        text: Enemy spells aimed at it or a friend within 3″ have 2 more Difficulty.
    flavour: Planted by the door for a reason.

  - name: Wild Huntsman
    faction: elves
    rank: 5
    type: hunter
    speed: 9
    sight: 16
    skill: 6
    guard: 11
    armour: [11/3]
    weapons: [greatblade]
    abilities:
      - name: Ride Through
        cost: 1
        text: After it attacks, move it 4″ without breaking away.
    flavour: Do not answer the horn.

  - name: Eldest Oak
    faction: elves
    rank: 7
    type: warrior
    speed: 4
    sight: 14
    skill: 5
    guard: 8
    resilience: 3
    armour: [15/3, 10/5]
    weapons: [crushing_grip, greatblade]
    abilities:
      - name: Take Root
        cost: 2
        text: >-
          Until your next turn it cannot be pushed, and enemy wraiths do not count as on a node
          that it is on.
    flavour: It remembers the ice.

  - name: The Morning Star
    faction: elves
    rank: 8
    type: avatar
    speed: 9
    sight: 24
    skill: 8
    guard: 12
    armour: [12/4]
    weapons: [judgement, moonbow]
    flying: true
    abilities:
      - name: First Light
        cost: 3
        text: Each other friendly wraith within 8″ regains 2 Essence.
    flavour: An angel who came early and stayed for the woods.
