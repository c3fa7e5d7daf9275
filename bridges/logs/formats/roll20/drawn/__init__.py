"""The messages as the browser drew them, each a `div.message`."""
