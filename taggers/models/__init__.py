"""Trained weights; each has a recipe and a model card in taggers/."""
