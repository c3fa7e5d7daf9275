"""By registry, since the order within each is that of the page or of the archive."""
