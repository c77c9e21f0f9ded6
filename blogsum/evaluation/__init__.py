"""The evaluation harness: cases in, scores with confidence intervals out."""
