"""Short lines in the log, such as `Round 3`."""
