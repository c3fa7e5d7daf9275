"""What the forms of the table and of a roll's page share."""
