"""From a file to a target and the columns that may predict it."""
