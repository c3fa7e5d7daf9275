"""The complications and benefits that outcomes bring, kept in a list until they are settled."""
