title: Chapter
description: A part of the rulebook or of the reference sheet.
x-plural: chapters
type: object
properties:
  file: {type: string, description: A Markdown file in the game that holds the chapter's text.}
  entries: {type: string, format: expression, description: Entries to print after the text.}
  book:
    enum: [rulebook, reference, both]
    default: rulebook
    description: Which book the chapter is printed in.
