title: Back
description: The back of a card.
type: object
properties:
  text: {type: string, description: Words in the middle of the back.}
  image: {type: string, format: image, description: Art that covers the back.}
