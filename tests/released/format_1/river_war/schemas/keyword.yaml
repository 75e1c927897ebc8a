title: Keyword
x-plural: keywords
properties:
  takes: {type: integer, description: Actions that it takes to use.}
  effects: {type: string, format: markdown}
