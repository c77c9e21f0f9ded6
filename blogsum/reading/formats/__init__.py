"""A thin reader for each format."""
