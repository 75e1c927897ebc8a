"""Decks as pictures: plain, for print shops, and for Tabletop Simulator."""
