"""Each module has a `measure`, which yields its rows of the table."""
