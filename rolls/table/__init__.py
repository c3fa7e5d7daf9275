"""The live page at which people roll."""
