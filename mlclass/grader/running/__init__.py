"""The ways to call a learner's function."""
