"""Foundry VTT's chat messages, from version 9 to 13."""
