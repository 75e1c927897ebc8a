title: Quest
description: A mission, ready to play.
x-plural: quests
required: [text, field, muster, custom, ending, afterwards]
properties:
  field: {type: string, format: markdown, title: The field, description: How to lay out the table.}
  muster: {type: string, format: markdown, title: The muster, description: Where the models start.}
  custom: {type: string, format: markdown, title: The custom, description: Its special rules.}
  ending: {type: string, format: markdown, title: The ending, description: Who wins and when.}
  afterwards: {type: string, format: markdown, description: What it means for the story.}
