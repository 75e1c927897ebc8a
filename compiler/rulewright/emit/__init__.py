"""A Game to files, in five stages. Each imports only from those before it.

present   what to show, with no HTML or PDF
html      templates, Markdown and CSS: the HTML of cards, books and rosters
layout    HTML to pages, on all cores and cached
pdf       pages to sheets, bound books, booklets and pictures
outputs   one module for each thing that a command makes
"""
