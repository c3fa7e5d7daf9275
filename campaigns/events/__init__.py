"""The kinds of event, and what each tells a reader. `rolls.live` delivers them."""
