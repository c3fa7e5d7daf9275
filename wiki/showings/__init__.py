"""“Show to the table”: a page or a picture in the log, and large on the shared display."""
