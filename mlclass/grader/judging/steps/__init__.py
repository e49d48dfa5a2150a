"""Compare the values that a learner's lines produce with the lecture's steps."""
