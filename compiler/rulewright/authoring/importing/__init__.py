"""A spreadsheet to YAML."""
