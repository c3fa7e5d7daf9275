"""Clocks and long tasks: their ledger, what feeds them, and their pages."""
