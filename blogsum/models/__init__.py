"""The pretrained models: where they are kept, and how they are run."""
