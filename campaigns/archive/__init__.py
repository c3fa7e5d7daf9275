"""What an app needs to put its rows in a campaign's archive. `rollbook.archive` is the file."""
