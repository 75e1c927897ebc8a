decks:
  - name: Spells
    cards: >-
      [spell for spell in spells if spell.school is None]
      + [spell for school in schools for spell in spells if spell.school == school]
    back: {text: Spell, image: art/back.svg}

  - name: Dooms
    cards: dooms
    back: {text: Doom, image: art/doom.svg}

  - name: Casters
    cards: casters + bloodlines
    back: {text: Caster, image: art/back.svg}
