"""What sentences mean beyond their words: their subject, their polarity, their stance on a claim."""
