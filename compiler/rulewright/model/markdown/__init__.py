"""Markdown as designers type it. Checking and printing share it, so that they read a text alike.

`scanning` finds links, values and the like in typed text, and `source` puts slots in their place
for `parser`. Only that and its rules (`blocks`, `inlines`, `line_breaks`) import markdown-it, so
import them late.
"""
