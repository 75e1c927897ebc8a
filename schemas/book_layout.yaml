title: BookLayout
description: The page of a rulebook or reference sheet.
type: object
properties:
  paper: {enum: [a4, letter, a5], description: Overrides the game's paper for this book.}
  columns: {type: integer, minimum: 1, maximum: 2, description: Columns of text on a page.}
