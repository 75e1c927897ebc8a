stats:
  - {name: Speed, use: "The move, in inches."}
  - {name: Accuracy, use: Hitting what you shoot at., worth: 3}
  - {name: Prowess, use: Winning fights., worth: 13}
  - {name: Strength, use: Penetrating armour., worth: 4}
  - {name: Toughness, use: Withstanding a blow., worth: 3}
  - {name: Wits, use: "Awareness, initiative and nerve."}
  - {name: Education, use: Spells and medicine.}
  - {name: Charm, use: Dealing with people.}

difficulties:
  - {name: Easy, sides: 6}
  - {name: Fair, sides: 8}
  - {name: Hard, sides: 10}
  - {name: Dire, sides: 12}
  - {name: Forlorn, sides: 20}
