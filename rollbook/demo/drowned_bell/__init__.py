"""The d100 demo: four travellers, a fen, and a bell that should not be ringing."""
