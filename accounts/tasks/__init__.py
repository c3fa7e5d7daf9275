"""Long work, done outside the request. A task happens whole and once, or not at all."""
