"""Editing a campaign’s rulebook: its text, what a change does, and how that is shown."""
