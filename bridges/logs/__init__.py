"""Chat logs brought from Roll20 and Foundry VTT."""
