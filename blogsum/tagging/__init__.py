"""The discourse taggers, each of which reads one parsed sentence."""
