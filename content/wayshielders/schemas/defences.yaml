title: Defences
description: The totals that attacks must reach.
required: [armor, fortitude, reflex, will]
properties:
  armor: {type: integer, description: "Against blades, teeth and arrows."}
  fortitude: {type: integer, title: Fort, description: "Against poison, cold and crushing."}
  reflex: {type: integer, title: Ref, description: "Against blasts, snares and trips."}
  will: {type: integer, description: Against fear and confusion.}
