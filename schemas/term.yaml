title: Term
description: A word for the rulebook's glossary.
x-plural: terms
type: object
required: [text]
