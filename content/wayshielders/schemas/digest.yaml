title: Digest
description: Every entry of one kind as a small table, to be placed in the middle of a chapter.
x-plural: digests
required: [of]
properties:
  of: {type: string, x-print: hidden, description: The plural of the kind.}
  fields: {type: array, items: {type: string}, x-print: hidden, description: Columns between the name and the text.}
