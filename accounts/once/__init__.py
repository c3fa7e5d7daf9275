"""A write that is sent twice, by a double click, a reload or a retry, happens once."""
