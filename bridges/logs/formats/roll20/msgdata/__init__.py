"""The messages as JSON, which a script in the page holds in base 64."""
