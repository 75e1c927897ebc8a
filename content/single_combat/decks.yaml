decks:
  - name: Fighters
    cards: fighters
    size: tarot
    back: {image: art/back.svg}

  - name: Armoury
    cards: weapons + bouts
    back: {text: Armoury}
