weapons:
  - {name: Unarmed, damage: 1d3, load: 0, price: 0}
  - {name: Knife, damage: 1d4, load: 0, price: 2}
  - {name: Club, damage: 1d6, wooden: true, load: 1, price: 1}
  - {name: Staff, damage: 2d6, hands: 2, wooden: true, load: 1, price: 3}
  - {name: Sword, damage: 1d8, load: 1, price: 15}
  - {name: Flail, damage: 2d8, load: 2, price: 30}
  - {name: Maul, damage: 1d10, hands: 2, wooden: true, load: 2, price: 10}
  - {name: Greataxe, damage: 1d12, hands: 2, load: 2, price: 25}
  - {name: Sling, damage: 1d4, range: far, load: 0, price: 2}
  - {name: Javelins, damage: 1d6, range: near, wooden: true, load: 1, price: 5}
  - {name: Bow, damage: 1d8, range: far, hands: 2, wooden: true, load: 2, price: 20}

items:
  - {name: Leathers, armor: 1, suit: true, load: 1, price: 10}
  - {name: Mail, armor: 2, suit: true, load: 3, price: 30}
  - {name: Plate, armor: 3, suit: true, load: 4, price: 150, text: You cannot hide in it.}
  - {name: Shield, armor: 1, load: 1, price: 8, text: Fills a hand.}
  - {name: Torch, load: 1, price: 1, text: A light. Fills a hand and burns for a day.}
  - {name: Lantern, load: 1, price: 12, text: A light that hangs from a belt.}
  - {name: Rations, load: 1, price: 2, text: Enough for one person's rests on one delve.}
  - {name: Rope, load: 1, price: 3, text: An edge on climbing.}
  - {name: Crowbar, load: 1, price: 4, text: An edge on forcing things.}
  - {name: Lockpicks, load: 0, price: 10, text: Needed to pick a lock.}
  - {name: Salve, load: 1, price: 15, text: "One use, as an action: heals 1d6."}
