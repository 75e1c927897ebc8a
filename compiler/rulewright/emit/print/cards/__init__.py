"""Cards: `faces` as HTML, laid out in `batches` by `fitting`, and placed on `sheets`.

`decks` and `pictures` hold the calls that the rest of Rulewright makes.
"""
