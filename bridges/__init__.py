"""What connects a campaign to other programs."""
