"""The inner steps of turning a log that has been read into a campaign's posts and sessions."""
