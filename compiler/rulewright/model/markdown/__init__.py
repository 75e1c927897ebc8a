"""Markdown as designers type it. Checking and printing share it, so that they read a text alike.

`reading` makes Prose of typed text, and `source` makes that ready for `parser`. Only `parser`
and its rules (`blocks`, `inlines`, `line_breaks`) import markdown-it, so import them late.
"""
