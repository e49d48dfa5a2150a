"""Given a way to call a function, decide what is right, and name what is not."""
