"""The only code that imports WeasyPrint or pydyf. That is slow, so other code imports this late."""
