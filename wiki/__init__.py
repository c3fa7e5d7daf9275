"""Links, pictures, search and the vault, over the notes that `campaigns` keeps."""
