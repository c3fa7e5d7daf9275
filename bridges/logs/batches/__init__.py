"""An imported log's own page."""
