"""Each kind of file, read into messages. Nothing here touches the database."""
