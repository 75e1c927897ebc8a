"""Card images for print shops and virtual tabletops."""
