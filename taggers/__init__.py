"""Training recipes: `python -m taggers.NAME` in a checkout."""
