"""Find a submission's files and functions. Nothing is run."""
