title: Health
description: What a model has left to lose.
required: [essence]
properties:
  essence: {type: integer, minimum: 0, description: At 0 the model is destroyed.}
  resilience: {type: integer, minimum: 0, default: 0, description: Lost before Essence.}
