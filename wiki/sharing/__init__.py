"""Public links, by which anyone reads one page or one session's record."""
