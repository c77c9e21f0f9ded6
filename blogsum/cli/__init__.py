"""The command line: thin wrappers, whose heavy imports wait until a command runs."""
