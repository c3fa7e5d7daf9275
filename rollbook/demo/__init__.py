"""Campaigns to look around in, played through the same actions as any other."""
