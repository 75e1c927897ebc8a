dungeons:
  - name: Ninth Tollhouse
    zones:
      - queue_hall
      - turnstiles
      - counting_room
      - sluice_stair
      - lost_property
      - weighbridge
      - barracks
      - strongroom
    weak: tollhouse_weak
    moderate: tollhouse_moderate
    strong: tollhouse_strong
    overpowering: tollhouse_overpowering
    manifestation: >-
      Every hatch in the zone slams open, and a voice calls the hirelings by name and number.
    catastrophe: >-
      The tollhouse closes for the day. The sluices open, and the [[monster:tollkeeper]] walks
      towards the party. At the end of each round (outside a fight, whenever the party changes
      zone or lingers) the highest-numbered dry zone floods to the roof. Anyone who ends a turn
      under water saves or takes 1d10 damage.

zones:
  - name: Queue Hall
    key: 1
    exits: [turnstiles]
    text: >-
      Brass rails fold the floor into a maze. One [[monster:queue_ghost]] stands at the front.
      Following the rails is lingering. Ducking under them offends the ghost.
    search: A guild badge, and a chalked note. "Pay the first toll. Never the second."

  - name: Turnstiles
    key: 2
    exits: [queue_hall, counting_room, sluice_stair]
    text: >-
      A row of iron gates, each with a slot marked 2 in Ledger. Paying 2 marks a head opens them.
      They are a trap: anyone who climbs over saves or takes 1d6 damage from the spikes. Forcing
      one is a hard Strength test and a loud act.
    search: A service lever that locks the gates open, and 20 marks in the slots.

  - name: Counting Room
    key: 3
    exits: [turnstiles, lost_property, weighbridge]
    text: >-
      Four [[monster:tally_rat|Tally Rats]] stack coins on a long desk. They ignore visitors until
      a coin is touched. The stacks come to 80 marks.
    search: The day book, in Ledger. It gives the Weighbridge's limit and mentions the Barracks drain.

  - name: Sluice Stair
    key: 4
    exits: [turnstiles, weighbridge, barracks]
    text: >-
      Water pours down the steps. Crossing takes a tricky Dexterity test, or a rope; whoever
      fails drops their light, which goes out. Two [[monster:lampsnuffer|Lampsnuffers]] hang from
      the arch and drop on the first light that stays beneath them.
    search: A wheel that shuts off the water. It shrieks, which is a very loud act.

  - name: Lost Property
    key: 5
    exits: [counting_room]
    text: >-
      Shelves of unclaimed things, behind a locked door (a tricky Dexterity test). Oda Finch, last
      of the previous party, sits on a shelf with a label on her wrist. She can leave only when
      somebody claims her aloud and describes her truthfully.
    search: A scroll of [[spell:chalk_door]] in Dwarvish, and one treasure roll.

  - name: Weighbridge
    key: 6
    exits: [counting_room, sluice_stair, strongroom]
    text: >-
      An iron platform spans a pit. A sign asks a second toll, of 10 marks; paying it wakes the
      [[monster:bell_warden]] on the far side to issue a receipt, and it rings. The bridge is a
      trap: if more than two cross at once, it tips, the warden wakes, and each saves or falls for
      1d8 damage. Climbing out is lingering.
    search: The Strongroom key, on a hook beneath the bridge.

  - name: Barracks
    key: 7
    exits: [sluice_stair, strongroom]
    text: >-
      Waist-deep water. Two [[monster:drowned_porter|Drowned Porters]] rise from the bunks and
      try to carry the smallest visitor to Lost Property. They accept any other luggage instead.
    search: The secret exit, a drain that comes up inside the Strongroom.

  - name: Strongroom
    key: 8
    exits: [weighbridge, barracks]
    text: >-
      The door is locked (a hard Dexterity test). The [[monster:auditor]] sits beneath the core, a
      coin the size of a plate that spins and never falls. It will hear any claim to the core
      that is made in Ledger, and grants one that passes a heroic Intelligence test. The day book
      gives an edge. Either way, taking the core is seizing it.
    search: Two treasure rolls.

tables:
  - id: tollhouse_weak
    name: Weak monsters
    roll: d4
    row: encounter
    rows:
      - {monster: tally_rat, number: 3}
      - {monster: lampsnuffer, number: 2}
      - {monster: queue_ghost, number: 1}
      - {text: Every trap resets.}

  - id: tollhouse_moderate
    name: Moderate monsters
    roll: d4
    row: encounter
    rows:
      - {monster: drowned_porter, number: 2}
      - {monster: queue_ghost, number: 2}
      - {monster: bell_warden, number: 1}
      - {text: Every door shuts and locks (tricky).}

  - id: tollhouse_strong
    name: Strong monsters
    roll: d4
    row: encounter
    rows:
      - {monster: sluice_eel, number: 1}
      - {monster: auditor, number: 1}
      - {monster: bell_warden, number: 2}
      - {monster: drowned_porter, number: 3}

  - id: tollhouse_overpowering
    name: Overpowering monsters
    roll: d4
    row: encounter
    rows:
      - {roll: 1-3, monster: tollkeeper, number: 1}
      - {roll: 4, monster: sluice_eel, number: 2}
