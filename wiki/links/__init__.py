"""`[[Links]]` from texts to pages, characters and sessions, and back."""
