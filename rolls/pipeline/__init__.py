"""From a spec to a stored roll: `checking`, `building`, `results`, then `storing`."""
