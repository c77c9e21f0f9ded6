"""The default method: the points that most people make, in answer to the question."""
