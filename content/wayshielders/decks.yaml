decks:
  - id: talents
    name: Talent deck
    cards: >-
      [card for class_ in classes for card in [class_] + class_.talents]
    back: {text: Talent, image: art/back.svg}

  - id: spells
    name: Spell deck
    cards: spells
    back: {text: Spell, image: art/back.svg}

  - id: aspects
    name: Aspect deck
    cards: aspects
    size: tarot
    back: {text: Aspect, image: art/back.svg}

  - id: kits
    name: Kit deck
    cards: kits
    size: tarot
    back: {text: Kit, image: art/back.svg}
