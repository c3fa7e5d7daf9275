"""The inner steps of writing a note."""
