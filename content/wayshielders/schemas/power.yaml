title: Power
description: A kit's option, an aspect's ability or something that a monster can do.
x-extends: std:ability
properties:
  cost: {title: Focus, description: The focus that its user spends.}
  peril: {type: integer, minimum: 1, description: The Peril that each use builds.}
  asks:
    type: boolean
    default: false
    title: dungeons only
    description: It questions the Arbiter, and so works only in a dungeon.
