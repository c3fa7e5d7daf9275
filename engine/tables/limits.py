MAX_ROWS = 1_000
MAX_LENGTH = 200_000  # Of what is pasted.
MAX_ROW_LENGTH = 2_000
MAX_INSERTS = 2_000  # The dice and tables in all of a table's rows.

MAX_DEPTH = 10  # Tables within tables, counting the first.
MAX_ROLLS = 100  # For one result, on tables and of the dice in their rows.
MAX_RESULT_LENGTH = 10_000
