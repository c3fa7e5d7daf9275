"""The 2d10 demo: a crew, a flooded city, and a theft from a moving train."""
