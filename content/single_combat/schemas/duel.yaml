title: Duel
description: A duel between two exchanges.
required: [first, second, bout]
properties:
  first: {$ref: duellist.yaml}
  second: {$ref: duellist.yaml}
  bout: {type: string, x-ref: bout}
  chartless: {type: boolean, default: false, description: Played without the casualty chart.}
  opening: {type: boolean, default: true, description: No exchange hand to hand has been fought yet.}
