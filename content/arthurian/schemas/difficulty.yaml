title: Difficulty
description: A rung on the ladder of test dice. List them from the easiest.
x-plural: difficulties
required: [sides]
properties:
  sides: {type: integer, minimum: 2, description: The die that is rolled.}
