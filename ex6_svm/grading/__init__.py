"""What is graded, and how it is known to go wrong."""
