title: BookLayout
description: The page and the parts of a rulebook or reference sheet.
type: object
properties:
  paper: {enum: [a4, letter, a5], description: Overrides the game's paper for this book.}
  columns: {type: integer, minimum: 1, maximum: 2, description: "Columns of text: by default one on A5, else two."}
  contents: {type: boolean, description: By default only a rulebook of some length has contents.}
  index: {type: boolean, description: By default only a rulebook of some length has an index.}
  words:
    type: object
    description: The words that books and cards supply themselves, in your language or your game's voice.
    properties:
      contents: {type: string, description: Contents}
      glossary: {type: string, description: Glossary}
      credits: {type: string, description: Credits}
      index: {type: string, description: Index}
      reference: {type: string, description: Reference}
      version: {type: string, description: Version}
      page: {type: string, description: p.}
      name: {type: string, description: Name}
      notes: {type: string, description: Notes}
      result: {type: string, description: Result}
      chance: {type: string, description: Chance}
      value: {type: string, description: Value}
      each_row: {type: string, description: Chance of each row}
      modifier: {type: string, description: Chances are for a modifier of}
      plus_modifier: {type: string, description: + mod.}
      needs: {type: string, description: needs}
      then: {type: string, description: Then roll on}
      example: {type: string, description: Example}
      odds: {type: string, description: "Odds, on a card. By default, your word for chance."}
      roll: {type: string, description: Roll}
      or_less: {type: string, description: or less}
      to: {type: string, description: "to, as in −3 to −1"}
      any: {type: string, description: any}
      of: {type: string, description: "of, as in 2 of 3"}
      "yes": {type: string, description: "yes"}
      "no": {type: string, description: "no"}
      labels:
        type: object
        additionalProperties: {type: string}
        description: New names for kinds, their plurals and fields, by key.
