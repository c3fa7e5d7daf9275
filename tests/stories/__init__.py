"""Whole evenings, played in a real browser."""
