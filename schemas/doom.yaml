title: Doom
description: A fate that closes in by stages.
x-plural: dooms
type: object
properties:
  school: {type: string, x-print: subtitle, description: The tradition that it belongs to.}
  stage: {type: integer, minimum: 1, x-print: corner, description: Its place in the order of dooms.}
  escape: {type: string, format: markdown, description: How it can be averted.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
