title: Faction
description: A side that a player can take.
x-plural: factions
type: object
properties:
  motto: {type: string, x-print: flavour, description: Its words.}
  ranks: {type: array, items: {type: string}, description: "Its names for the ranks, lowest first."}
  traits: {type: array, items: {$ref: ability.yaml}, description: Rules that all its members share.}
  theme: {$ref: theme.yaml, x-print: hidden, description: The look of the cards that belong to it.}
