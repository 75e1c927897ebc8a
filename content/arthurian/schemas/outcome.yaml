title: Outcome
description: What comes of something that one model does to another, or to itself.
required: [done, model, other]
properties:
  done: {type: boolean, description: "Whether the test was passed, the shot hit or the blow penetrated."}
  model: {$ref: model.yaml, description: "The one that acted, afterwards."}
  other: {$ref: model.yaml, description: "Its target, afterwards. With no other target, the same as `model`."}
  inches: {type: integer, default: 0, description: How far the target may now be moved.}
  free_move: {type: integer, default: 0, description: How far the one that acted may now move.}
  raised: {type: string, x-ref: ground, description: "Ground that it has made, for the app to place."}
  day: {$ref: day.yaml, description: "The day, if this has changed it."}
