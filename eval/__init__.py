"""Scripts that produce every published figure: `python -m eval.NAME` in a checkout."""
