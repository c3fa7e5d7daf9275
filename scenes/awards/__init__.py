"""Experience or money for the whole party at once."""
