title: Injury
description: A wound that stays with a character.
x-plural: injuries
type: object
properties:
  suit: {type: string, description: "Its suit, if injuries are drawn from a pack of cards."}
  rank: {type: string, description: Its rank in that suit.}
  location: {type: string, x-print: subtitle, description: The part of the body.}
  bleed: {type: integer, minimum: 0, description: The blood that it costs.}
  recovery: {type: string, format: markdown, description: How it heals.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
