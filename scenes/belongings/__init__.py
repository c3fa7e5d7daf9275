"""Items on sheets, the party’s stash, and moving things between them."""
