"""From what someone types into a command's options to what the actions take."""
