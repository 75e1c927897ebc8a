title: Zone
description: One room or stretch of a dungeon.
x-plural: zones
required: [key, exits, text]
properties:
  key: {type: integer, minimum: 1, title: Zone, x-print: corner, description: Its number on the map.}
  exits: {type: array, items: {type: string, x-ref: zone}, x-print: hidden, description: The zones next to it.}
  leads_to:
    title: Exits
    x-derive: >-
      [beyond.key for beyond in zone.exits]
  search: {type: string, format: markdown, description: What searching it turns up.}
