title: Scene
description: One casting of the worked example. The faces are typed, and the rules do the rest.
x-plural: scenes
required: [text, who, spell, faces]
properties:
  who: {type: string, x-ref: character, x-print: hidden, description: Who casts.}
  spell: {type: string, x-ref: spell, x-print: hidden, description: What they cast.}
  faces:
    type: array
    items: {type: integer}
    x-print: hidden
    description: The pool dice as they fell.
  turned: {type: integer, x-print: hidden, description: The face of the die that is turned.}
  overchannel: {type: integer, x-print: hidden, description: The face of the overchannel die.}
  casting:
    x-print: hidden
    x-derive: >-
      resolve(scene.faces, scene.who.caster, doom_bonus(scene.who.doomed, scene.spell),
      scene.turned, scene.overchannel)
