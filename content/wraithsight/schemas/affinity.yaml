title: Affinity
description: The element that a seer leans towards.
x-plural: affinities
required: [seer, focus]
properties:
  seer: {type: string, format: markdown, description: What the seer always has.}
  focus: {type: string, format: markdown, title: In focus, description: What the model in focus gains.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
