"""What differs between browsers: older ones, and those that are not Chromium."""
