"""How the dice fell, beside what their odds predicted."""
