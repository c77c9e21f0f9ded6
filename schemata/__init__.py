"""The built-in schemata, one for each type of question."""
