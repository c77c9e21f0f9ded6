"""The errors that a user can cause, and mend."""


class BlogsumError(Exception):
    """Bad use or bad input. The message names the value, the likely cause and the fix."""


class ModelError(BlogsumError):
    """A pretrained model is missing or damaged, and no sound copy is within reach."""
