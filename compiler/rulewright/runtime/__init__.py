"""Dice, tables, decks and catalogues. Every generated package holds a copy of this folder."""
