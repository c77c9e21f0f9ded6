"""Results as text, Markdown, JSON, CSV and HTML. Each format is drawn from the values in `records`."""
