"""What a roll's card applies, such as damage, and how each kind of that is undone."""
