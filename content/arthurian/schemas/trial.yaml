title: Trial
description: A small scene from a quest, in which each thing that renown buys is tried.
x-plural: trials
x-print: hidden
required: [score]
properties:
  kit: {type: string, default: "", description: "What the model has already, as the ids that `anyone` takes."}
  score:
    description: The hearts and spades that the foes lose, less those that the model and its friends lose.
    x-rule:
      inputs: {model: Model}
      result: int
