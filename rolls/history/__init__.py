"""Looking back: the search, the record of a session, and downloads."""
