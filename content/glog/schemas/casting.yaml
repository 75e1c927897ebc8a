title: Casting
description: What one roll of the dice comes to.
required: [total, level, depleted, chaos, corruption]
properties:
  total: {type: integer, description: The magic sum.}
  level: {type: integer, description: The spell level; 0 is a fizzle.}
  depleted: {type: integer, description: How many dice are gone until tomorrow.}
  chaos: {type: boolean, description: Whether to roll on the school's chaos table.}
  corruption: {type: boolean, description: Whether to roll on its corruption table too.}
