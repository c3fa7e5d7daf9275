"""A log that is sent to the site: its upload, its preview, and the task that does the work."""
