title: Target
type: object
required: [models, wounds]
properties:
  models: {type: integer}
  wounds: {type: integer, description: What the model in front has left.}
