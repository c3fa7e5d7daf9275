"""What every route of the API is built from, here and in `rolls.api`."""
