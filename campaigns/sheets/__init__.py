"""Sheets and saved tests in the shapes that pages and spreadsheets need."""
