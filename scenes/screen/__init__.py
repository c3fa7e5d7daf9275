"""The GM's screen: a drawer on the table, with a part for each subject."""
