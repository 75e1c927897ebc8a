title: Exchange
description: What came of one exchange. A score is casualties, or without the chart factor plus Weight.
required: [first_score, second_score, to_first, to_second]
properties:
  first_score: {type: integer}
  second_score: {type: integer}
  to_first: {enum: [none, wound, kill], description: The blow that the first fighter suffers.}
  to_second: {enum: [none, wound, kill], description: The blow that the second fighter suffers.}
