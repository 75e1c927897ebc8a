description: What it does to the steps of rules. These never print.
type: array
items: {$ref: effect.yaml}
