"""Pictures, checked and put into a form that WeasyPrint prints as a browser shows them."""
