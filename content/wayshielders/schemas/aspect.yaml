x-extends: std:aspect
properties:
  passives: {type: array, items: {$ref: power.yaml}, description: "Always on, in the order gained."}
  actives: {type: array, items: {$ref: power.yaml}, description: "Used by choice, in the order gained."}
