conditions:
  - {name: Chilled, effects: [might -1], moments: 3, text: Your hands shake.}
constants:
  - {name: Depth, value: 4}
spells:
  - {name: Grave Frost, effects: [chilled], text: "The target is [[condition:chilled]]."}
delvers:
  - {name: Odo, might: 3, spells: [grave_frost]}
tables:
  - name: Omens
    roll: 2d6
    modifier: {min: 0, max: 2}
    rows:
      - {roll: 2-6, text: Silence.}
      - {roll: 7-9, text: Dripping water.}
      - {roll: 10+, text: Footsteps., then: [dwellers]}
  - {name: Dwellers, roll: d2, rows: [A wight., Bats.]}
charts:
  - name: Reach
    columns: [near, far]
    rows: {knife: [2, 0], sling: [1, 2]}
figures:
  - name: Delving
    for: {might: "range(1, 4)"}
    value: chance(balance(might))
rules:
  - id: split
    inputs: {loot: int, ways: {type: int, default: 2, minimum: 1}}
    result: {each: loot // ways, left: loot % ways}
  - id: balance
    name: Keeping your feet
    text: Roll under your might and the depth.
    inputs: {might: int}
    let: {until: 'constants["depth"].value or 0'}
    result: d10 <= might + until
chapters:
  - {name: Going down, file: down.md, entries: rules}
  - {name: Magic, entries: spells + conditions}
