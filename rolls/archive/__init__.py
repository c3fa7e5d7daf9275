"""Requests, rolls and saved formulas in a campaign's archive."""
