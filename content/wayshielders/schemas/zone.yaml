title: Zone
description: One room or stretch of a dungeon.
x-plural: zones
required: [key, exits, text]
properties:
  key: {type: integer, minimum: 1, x-print: corner, description: Its number on the map.}
  exits: {type: array, items: {type: string, x-ref: zone}, description: The zones next to it.}
  search: {type: string, format: markdown, description: What searching it turns up.}
