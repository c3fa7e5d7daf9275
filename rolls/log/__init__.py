"""Reading the log: its older pages, its search, and how far each member has read."""
