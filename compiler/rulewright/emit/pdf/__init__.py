"""Laid-out pages to finished files: sheets of cards, bound books, booklets and pictures."""
