title: Mishap
description: A row of any table, since nothing here is rolled for unless something went wrong.
properties:
  lasts: {$ref: span.yaml, x-print: hidden, description: How long it goes on.}
  spell: {type: string, x-ref: spell, x-print: hidden, description: The spell that it imitates.}
  trauma: {type: string, format: dice, x-print: hidden, description: The trauma that it deals.}
  mutation: {type: boolean, default: false, x-print: hidden, description: It brings a mutation.}
  doom: {type: boolean, default: false, x-print: hidden, description: It brings the next doom.}
