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
      # This is the only table of these words. Each one's example is what prints by default.
      contents: {type: string, examples: [Contents]}
      glossary: {type: string, examples: [Glossary]}
      credits: {type: string, examples: [Credits]}
      index: {type: string, examples: [Index]}
      reference: {type: string, examples: [Reference]}
      version: {type: string, examples: [Version]}
      page: {type: string, examples: [p.]}
      name: {type: string, examples: [Name]}
      notes: {type: string, examples: [Notes]}
      result: {type: string, examples: [Result]}
      chance: {type: string, examples: [Chance]}
      odds: {type: string, examples: [Odds], description: "Heads the chances on a card. By default, your word for chance."}
      value: {type: string, examples: [Value]}
      each_row: {type: string, examples: [Chance of each row]}
      modifier: {type: string, examples: [Chances are for a modifier of]}
      plus_modifier: {type: string, examples: [+ mod.]}
      needs: {type: string, examples: [needs]}
      then: {type: string, examples: [Then roll on]}
      example: {type: string, examples: [Example]}
      roll: {type: string, examples: [Roll]}
      or_less: {type: string, examples: [or less]}
      to: {type: string, examples: [to], description: As in −3 to −1.}
      any: {type: string, examples: [any]}
      of: {type: string, examples: [of], description: As in 2 of 3.}
      "yes": {type: string, examples: ["yes"]}
      "no": {type: string, examples: ["no"]}
      # A figure of balance.
      cost: {type: string, examples: [Cost]}
      scores: {type: string, examples: [For]}
      concedes: {type: string, examples: [Against]}
      worth: {type: string, examples: [Worth]}
      par: {type: string, examples: [Par]}
      gap: {type: string, examples: [Gap]}
      outlier: {type: string, examples: [Outlier]}
      strong: {type: string, examples: [▲ strong]}
      weak: {type: string, examples: [▼ weak]}
      keyword: {type: string, examples: [Keyword]}
      with: {type: string, examples: [With]}
      without: {type: string, examples: [Without]}
      adds: {type: string, examples: [Adds]}
      worth_chance: {type: string, examples: ["Worth is the chance to win against the average opponent, going first half the time."]}
      worth_number: {type: string, examples: ["Worth is what it scores against the average opponent, less what that one scores against it."]}
      worth_average: {type: string, examples: ["Worth is its average result."]}
      par_cost: {type: string, examples: ["Par is the usual worth for its cost."]}
      par_middle: {type: string, examples: ["The gap is from the worth of the middle entry."]}
      # The note in the margin of a sheet of cards, for each layout.
      print_fronts: {type: string, examples: ["Print at 100%, on one side."]}
      print_duplex_long: {type: string, examples: ["Print at 100%, on both sides, flipped on the long edge. Cut from this side."]}
      print_duplex_short: {type: string, examples: ["Print at 100%, on both sides, flipped on the short edge. Cut from this side."]}
      print_fold: {type: string, examples: ["Print at 100%, on one side. Fold at the dotted marks, and glue."]}
      # The calibration page.
      calibration_front: {type: string, examples: [Lining up the backs]}
      calibration_flip_long: {type: string, examples: ["Print both pages on one sheet, at 100%, flipped on the long edge."]}
      calibration_flip_short: {type: string, examples: ["Print both pages on one sheet, at 100%, flipped on the short edge."]}
      calibration_measure: {type: string, examples: ["The long lines of the cross below should measure 100 mm. If they do not, turn off “fit to page”."]}
      calibration_hold: {type: string, examples: ["Hold the sheet up to a light, with the other side towards you and its words upright."]}
      calibration_back: {type: string, examples: [Reading the offset]}
      calibration_read: {type: string, examples: ["The cross on the other side shows through. Read X where it meets the upper scale, and Y where it meets the scale on the left. Then build with {option}."]}
      calibration_made: {type: string, examples: ["This sheet was made with an offset of {offset}, so that is where the cross falls if nothing needs to change."]}
      labels:
        type: object
        additionalProperties: {type: string}
        description: New names for kinds, their plurals and fields, by key.
