title: Meter
description: A count that one class keeps. At its limit it builds Peril and starts again.
x-plural: meters
required: [start, limit, trigger]
properties:
  start: {type: integer, description: Where it begins and returns to.}
  limit: {type: integer, description: "Where it trips, whether counting up or down."}
  trigger: {type: string, x-ref: trigger, description: The Peril that it builds.}
