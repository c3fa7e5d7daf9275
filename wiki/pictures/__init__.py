"""Pictures in notes and posts."""
