stats:
  - {name: Speed, text: "The move, in inches."}
  - {name: Accuracy, text: Hitting what you shoot at.}
  - {name: Prowess, text: Winning fights.}
  - {name: Strength, text: Piercing armour.}
  - {name: Toughness, text: Withstanding a blow.}
  - {name: Wits, text: "Awareness, initiative and nerve."}
  - {name: Education, text: Spells and medicine.}
  - {name: Charm, text: Dealing with people.}

difficulties:
  - {name: Easy, sides: 6}
  - {name: Fair, sides: 8}
  - {name: Hard, sides: 10}
  - {name: Dire, sides: 12}
  - {name: Forlorn, sides: 20}
