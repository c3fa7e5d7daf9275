"""What people say at the table: lines, long posts and whispers."""
