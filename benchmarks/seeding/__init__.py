"""Fills an empty site with a million rolls."""
