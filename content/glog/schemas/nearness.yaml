title: Nearness
description: How near a miracle lies to a god's domain. List them nearest first.
x-plural: nearnesses
required: [text, extra]
properties:
  extra: {type: integer, minimum: 0, description: Added to the sum that the miracle needs.}
