"""The interactive viewer, in Textual."""
