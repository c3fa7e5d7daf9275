"""Characters and saved tests, read from and written to CSV and XLSX."""
