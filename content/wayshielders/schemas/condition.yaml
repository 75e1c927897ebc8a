title: Condition
description: A state that an attack or an action leaves a creature in.
x-plural: conditions
required: [text]
