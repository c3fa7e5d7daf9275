"""Random tables: their editor, their pages and their place in an archive."""
