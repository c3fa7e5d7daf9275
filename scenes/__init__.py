"""What happens at the table besides rolls: fights, conditions, clocks and random tables."""
