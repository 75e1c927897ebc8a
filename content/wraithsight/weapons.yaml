weapons:
  # Melee
  - {name: Chill Touch, use: melee, damage: 2/2}
  - {name: Spear, use: melee, damage: 3/3}
  - {name: Talons, use: melee, damage: 3/2, shots: 2}
  - {name: Lashes, use: melee, damage: 2/2, shots: 3}
  - {name: Fangs, use: melee, damage: 4/4}
  - {name: Wraithblade, use: melee, damage: 5/3}
  - {name: Razor, use: melee, damage: 6/2}
  - {name: Rending Claws, use: melee, damage: 6/3, shots: 2}
  - {name: Greatblade, use: melee, damage: 7/4}
  - {name: Crushing Grip, use: melee, damage: 9/3}
  - {name: Judgement, use: melee, damage: 8/4, shots: 2}
  - {name: Knives, use: melee, damage: 3/2, ordinary: true}

  # Guns
  - {name: Needle, use: gun, damage: 4/2}
  - {name: Darts, use: gun, damage: 2/2, shots: 2}
  - {name: Hexbolt, use: gun, damage: 4/3, max_range: 12}
  - {name: Moonbow, use: gun, damage: 5/3}
  - {name: Repeater, use: gun, damage: 3/3, shots: 3}
  - {name: Shardstorm, use: gun, damage: 3/10, max_range: 8}
  - {name: Piercing Ray, use: gun, damage: 8/2}
  - {name: Bombard, use: gun, damage: 6/5}
  - {name: Rifles, use: gun, damage: 4/2, shots: 2, ordinary: true}
  - {name: Machine Gun, use: gun, damage: 3/3, shots: 3, ordinary: true}
  - {name: Shotguns, use: gun, damage: 4/5, max_range: 10, ordinary: true}
  - {name: Longbows, use: gun, damage: 2/2, shots: 3, ordinary: true}
  - {name: Harpoons, use: gun, damage: 6/3, max_range: 12, ordinary: true}
