"""Documents, their sentences and their words."""
