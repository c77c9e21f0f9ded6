"""What is known of the sentences, for every method."""
